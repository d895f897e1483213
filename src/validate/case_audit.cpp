// The faults that one case shows by itself.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "fillsquare/text.hpp"
#include "solve/elimination.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"
#include "text/read.hpp"
#include "validate/audit.hpp"

namespace fillsquare {
namespace {

using Faults = std::vector<std::string>;

std::optional<std::string> bytes_of(const Corpus& corpus, const char* file, Faults& faults) {
  if (file == nullptr) return std::nullopt;
  try {
    return corpus.store().read(file);
  } catch (const BadInput& error) {
    // Both files of a case may have one cause.
    if (std::ranges::count(faults, error.what()) == 0) faults.emplace_back(error.what());
    return std::nullopt;
  }
}

void add_departures(Faults& faults, const char* file, std::string_view bytes,
                    std::string_view exact) {
  for (const TextFault& fault : departures(bytes, exact)) {
    faults.push_back(fault.in(printable(file)));
  }
}

// Inexact files are read as forgivingly as possible, so that their other faults show too.
std::optional<Board> stored_board(const Corpus& corpus, const char* file, Faults& faults) {
  const std::optional<std::string> bytes = bytes_of(corpus, file, faults);
  if (!bytes) return std::nullopt;
  std::optional<Board> board = exact_board(*bytes);
  if (board) return board;
  try {
    board = parse_board(*bytes, printable(file));
    add_departures(faults, file, *bytes, to_text(*board));
  } catch (const BadInput& error) {
    faults.emplace_back(error.what());
  }
  return board;
}

std::optional<Pattern> stored_answer(const Corpus& corpus, const char* file,
                                     const std::optional<Board>& board, Faults& faults) {
  const std::optional<std::string> bytes = bytes_of(corpus, file, faults);
  if (!bytes) return std::nullopt;
  std::optional<Pattern> exact = exact_pattern(*bytes);
  if (exact && (!board || exact->size() == board->size())) return exact;
  const auto read = board ? read_output(*bytes, board->size()) : read_output(*bytes);
  if (const TextFault* const fault = std::get_if<TextFault>(&read)) {
    faults.push_back(fault->in(printable(file)));
    return std::nullopt;
  }
  add_departures(faults, file, *bytes, to_text(std::get<Pattern>(read)));
  return std::get<Pattern>(read);
}

void add_record_faults(CaseAudit& audit, const Record& record, const Corpus& corpus,
                       std::size_t index) {
  const auto compare = [&](const char* key, std::optional<int> listed, std::optional<int> real) {
    if (listed == real) return;
    const auto text = [](std::optional<int> value) {
      return value ? std::to_string(*value) : "null";
    };
    const bool in_stream = corpus.store().record(corpus.input_file(index)).has_value();
    audit.faults.push_back(fmt::format("{} gives {} {}, but the board has {}",
                                       in_stream ? "its record" : records_name, key, text(listed),
                                       text(real)));
  };
  compare("size", record.size, audit.board->size());
  if (!audit.minimum) return;
  compare("touches", record.touches, audit.minimum->pattern.count());
  compare("margin", record.margin, audit.minimum->margin);
}

}  // namespace

std::string CaseAudit::reason() const {
  Faults all = faults;
  if (shares_fault) all.emplace_back(crlf_cause);
  return fmt::to_string(fmt::join(all, "; "));
}

Faults input_faults(const Corpus& corpus, std::size_t index) {
  Faults faults;
  stored_board(corpus, corpus.input_file(index), faults);
  return faults;
}

CaseAudit audit_case(const Corpus& corpus, std::size_t index, std::span<const int> sizes) {
  CaseAudit audit{.faults = corpus.faults(index)};
  Faults& faults = audit.faults;
  audit.board = stored_board(corpus, corpus.input_file(index), faults);
  const auto answer = stored_answer(corpus, corpus.answer_file(index), audit.board, faults);
  if (!audit.board) return audit;

  const Board& board = *audit.board;
  if (!sizes.empty() && !std::ranges::binary_search(sizes, board.size())) {
    faults.push_back(
        fmt::format("size {} is not among the allowed sizes, {}", board.size(), sizes_text(sizes)));
  }
  audit.minimum = solve_by_elimination(board);
  if (const std::optional<Solution>& minimum = audit.minimum) {
    const int touches = minimum->pattern.count();
    if (!minimum->unique()) {
      faults.push_back(fmt::format("the minimum is not unique: several solutions tie at {}",
                                   counted(touches, "touch")));
    }
    if (answer && *answer != minimum->pattern) {
      if (const auto mistake = diagnose(board, *answer, touches)) {
        faults.push_back(
            fmt::format("the answer in {} {}", printable(corpus.answer_file(index)), *mistake));
      }
    }
  } else {
    faults.emplace_back("the board is unsolvable");
  }
  if (const std::optional<Record> record = corpus.record(index)) {
    add_record_faults(audit, *record, corpus, index);
  }
  return audit;
}

}  // namespace fillsquare
