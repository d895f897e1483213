// The faults that one case shows by itself.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "check/attempt.hpp"
#include "fillsquare/text.hpp"
#include "solve/elimination.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"
#include "text/read.hpp"
#include "validate/audit.hpp"

namespace fillsquare {
namespace {

using Faults = std::vector<std::string>;

/// Reads the files of one case and collects their faults. An inexact file is read as forgivingly as
/// possible, so that its other faults show too.
class CaseAuditor {
 public:
  CaseAuditor(const TestSet& set, std::size_t index, const Dialect& dialect, CrlfFault crlf)
      : set_(set), index_(index), dialect_(dialect), crlf_(crlf) {}

  Input stored_input() {
    if (const auto board = dialect_.is_own() ? set_.known_board(index_) : std::nullopt)
      return {{*board}};
    const std::optional<std::string> bytes = bytes_of(Role::input);
    if (!bytes) return {};
    try {
      // A board of another size is a fault, but no reason to leave the rest of its file unread.
      Input input = read_input(dialect_, *bytes, "", /*any_size=*/true);
      add_departures(Role::input, *bytes, input_text(dialect_, input));
      return input;
    } catch (const BadInput& error) {
      faults.push_back(file(Role::input) + error.what());
      return {};
    }
  }

  std::vector<BoardAnswer> stored_answers(const Input& input) {
    const auto known =
        dialect_.is_own() && input.size() > 0 ? set_.known_answer(index_) : std::nullopt;
    if (known && known->shape() == input.boards[0].shape()) return {{known->count(), known}};
    const std::optional<std::string> bytes = bytes_of(Role::answer);
    if (!bytes || input.boards.empty()) return {};
    auto [answers, fault] = read_answers(dialect_, input, *bytes);
    if (fault) {
      answers.resize(std::min(answers.size(), input.size() - 1));
      fault->cause.insert(0, board_label(answers.size(), input.size()));
      faults.push_back(fault->in(file(Role::answer)));
    } else {
      add_departures(Role::answer, *bytes, output_text(dialect_, input, answers));
    }
    return std::move(answers);
  }

  /// `answer` is null if none could be read.
  [[nodiscard]] Faults board_faults(const AuditedBoard& audited, const BoardAnswer* answer,
                                    const Sizes& sizes) const {
    const auto& [board, minimum, faulty, is_usable] = audited;
    Faults found;
    if (!sizes.empty() && !has_size(sizes, board.shape())) {
      found.push_back(fmt::format("size {} is not among the allowed sizes, {}", board.shape(),
                                  sizes_text(sizes)));
    }
    if (!has_one_answer(dialect_, minimum)) {
      found.push_back(minimum
                          ? fmt::format("the minimum is not unique: several solutions tie at {}",
                                        counted(minimum->pattern.count(), "touch"))
                          : "the board is unsolvable");
      if (!minimum) return found;
    }
    if (const auto reason =
            answer != nullptr ? why_wrong(dialect_, board, minimum, *answer) : std::nullopt)
      found.push_back(fmt::format("the answer in {} {}", file(Role::answer), *reason));
    return found;
  }

  void compare(const Record& record, const AuditedBoard& audited) {
    const auto differ = [&](const char* key, std::optional<int> listed, std::optional<int> real) {
      const auto text = [](std::optional<int> value) {
        return value ? std::to_string(*value) : "null";
      };
      if (listed != real)
        faults.push_back(fmt::format("{} gives {} {}, but the board has {}", set_.records, key,
                                     text(listed), text(real)));
    };
    if (const Shape shape = audited.board.shape(); record.size != shape)
      faults.push_back(
          fmt::format("{} gives size {}, but the board has {}", set_.records, record.size, shape));
    if (!audited.minimum)
      return dialect_.is_own() ? void() : differ("touches", record.touches, std::nullopt);
    differ("touches", record.touches, audited.minimum->pattern.count());
    differ("margin", record.margin, audited.minimum->margin);
  }

  Faults faults;
  bool shares_fault = false;

 private:
  [[nodiscard]] std::string file(Role role) const { return printable(set_.file(index_, role)); }

  std::optional<std::string> bytes_of(Role role) {
    if (!set_.has(index_, role)) return std::nullopt;
    try {
      return set_.read(index_, role, dialect_.max_bytes);
    } catch (const BadInput& error) {
      // In a stream, both files of a case can fail with the same message.
      if (std::ranges::count(faults, error.what()) == 0) faults.emplace_back(error.what());
      return std::nullopt;
    }
  }

  void add_departures(Role role, std::string_view bytes, std::string_view exact) {
    std::string with_lf;
    if (crlf_ == CrlfFault::shared) {
      shares_fault = true;
      with_lf = replaced(std::string(bytes), "\r\n", "\n");
      bytes = with_lf;
    }
    for (const TextFault& fault : departures(bytes, exact)) faults.push_back(fault.in(file(role)));
  }

  const TestSet& set_;
  std::size_t index_;
  const Dialect& dialect_;
  CrlfFault crlf_;
};

}  // namespace

std::string CaseAudit::reason() const {
  Faults all = faults;
  if (shares_fault) all.emplace_back(crlf_cause);
  return fmt::to_string(fmt::join(all, "; "));
}

Faults input_faults(const TestSet& set, std::size_t index, const Dialect& dialect) {
  CaseAuditor auditor(set, index, dialect, CrlfFault::own);
  auditor.stored_input();
  return auditor.faults;
}

CaseAudit audit_case(const TestSet& set, std::size_t index, const Sizes& sizes,
                     const Dialect& dialect, CrlfFault crlf) {
  CaseAuditor auditor(set, index, dialect, crlf);
  auditor.faults = set.faults_of(index);
  const Input input = auditor.stored_input();
  const std::vector<BoardAnswer> answers = auditor.stored_answers(input);
  CaseAudit audit;
  audit.boards.reserve(input.size());
  for (std::size_t place = 0; place < input.size(); ++place) {
    const Board& board = input.boards[place];
    AuditedBoard& audited = audit.boards.emplace_back(
        AuditedBoard{board, minimum_in(dialect, board, solve_by_elimination)});
    for (const std::string& fault :
         auditor.board_faults(audited, place < answers.size() ? &answers[place] : nullptr, sizes)) {
      auditor.faults.push_back(board_label(place, input.size()) + fault);
      audited.faulty = true;
    }
    audited.is_usable = has_one_answer(dialect, audited.minimum) &&
                        (sizes.empty() || has_size(sizes, board.shape()));
  }
  if (const auto record = set.record(index); record && !audit.boards.empty())
    auditor.compare(*record, audit.boards.front());
  audit.faults = std::move(auditor.faults);
  audit.shares_fault = auditor.shares_fault;
  return audit;
}

}  // namespace fillsquare
