#include "round/round.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "check/attempt.hpp"
#include "round/dialect_file.hpp"
#include "round/round_file.hpp"
#include "solve/answers.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare {
namespace {

/// The text of the cases that we wrote into `set`. A manifest describes it. Records alone only name
/// it, so unless it is built in, the settings must supply it.
Dialect stored_text(const TestSet& set, const Settings& settings) {
  if (!set.dialect.is_own() || set.dialect_name.empty()) return set.dialect;
  if (std::optional<Dialect> built_in = built_in_dialect(set.dialect_name)) return *built_in;
  if (settings.dialect) return *settings.dialect;
  throw Refusal(fmt::format("{} is in the dialect {}, and has no manifest that describes it",
                            shown(set.path), printable(set.dialect_name)),
                Hint::give_dialect);
}

enum class Fit { none, input, input_and_answer };

/// How much of a case makes sense in `text`.
Fit fit_of(const TestSet& set, std::size_t index, const Dialect& text) {
  Fit fit = Fit::none;
  try {
    const Input input =
        read_input(text, set.read(index, Role::input, text.max_bytes), "", /*any_size=*/true);
    fit = Fit::input;
    if (check_output(text, input, set.read(index, Role::answer, text.max_bytes)).passed())
      fit = Fit::input_and_answer;
  } catch (const BadInput&) {
    return fit;
  }
  return fit;
}

/// Whether the cases from `begin` up to `end` are in the puzzle's own text rather than `dialect`.
/// The first case that fits one of the two better decides.
bool are_in_own_text(const TestSet& set, std::size_t begin, std::size_t end,
                     const Dialect& dialect) {
  for (std::size_t index = begin; index < end; ++index) {
    const Fit in_dialect = fit_of(set, index, dialect);
    if (in_dialect == Fit::input_and_answer) return false;
    const Fit in_own_text = fit_of(set, index, own_dialect());
    if (in_own_text != in_dialect) return in_own_text > in_dialect;
  }
  return false;
}

std::string folder_of_case(const TestSet& set, std::size_t index) {
  const std::string name = set.name(index);
  return name.substr(0, name.rfind('/') + 1);
}

}  // namespace

Sizes problem_sizes(const Dialect& dialect, const Sizes& present) {
  return dialect.is_own() ? joined_sizes(present, Recipe().sizes) : dialect.sizes;
}

Round::Round(const TestSet& cases, Settings chosen)
    : Rules(rules_from(chosen, stored_text(cases, chosen))),
      set(cases),
      settings(std::move(chosen)),
      samples(settings.is_round() ? read_samples(settings.folder / samples_folder, *this,
                                                 stored_text(cases, settings))
                                  : OwnSamples()),
      owner_(cases.shared_from_this()),
      stored_(stored_text(cases, settings)),
      size_(cases.size()),
      notes_(doubts_about(settings, *this)) {
  if (!dialect.is_own()) find_cases_in_own_text();
  leave_out_untranslatable();
  if (!settings.is_round()) sample_cases_ = cases.sample_cases();
  std::erase_if(sample_cases_, [&](std::size_t index) { return !has(index); });
  // Whoever gives only a folder of samples means them as tests.
  if (sample_cases_.size() == size_) sample_cases_.clear();
  if (!subtasks.empty() || (settings.is_round() && !sizes.empty())) sort_into_subtasks();
}

std::size_t Round::leave_out_samples() {
  if (!sample_cases_.empty()) left_out_.resize(set.size());
  for (const std::size_t index : sample_cases_) left_out_[index] = true;
  size_ -= sample_cases_.size();
  return std::exchange(sample_cases_, {}).size();
}

const Dialect& Round::text_of(std::size_t index) const {
  if (set.is_ours(index)) return stored_;
  return !in_own_text_.empty() && in_own_text_[index] ? own_dialect() : dialect;
}

Input Round::readable_input(std::size_t index) const {
  try {
    return set.input(index, text_of(index));
  } catch (const BadInput&) {
    return {};
  }
}

// The files of one folder are taken to share a text, so that a stray file is a fault.
void Round::find_cases_in_own_text() {
  std::size_t found = 0;
  for (std::size_t begin = 0, end = 0; begin < set.size(); begin = end) {
    end = begin + 1;
    if (set.is_ours(begin)) continue;
    const std::string folder = folder_of_case(set, begin);
    while (end < set.size() && !set.is_ours(end) && folder_of_case(set, end) == folder) ++end;
    if (!are_in_own_text(set, begin, end, dialect)) continue;
    in_own_text_.resize(set.size());
    for (std::size_t index = begin; index < end; ++index) in_own_text_[index] = true;
    found += end - begin;
  }
  if (found > 0) {
    notes_.push_back(fmt::format("translated {} from the puzzle's own text into {}",
                                 counted(found, "case"), dialect.name));
  }
}

void Round::leave_out_untranslatable() {
  if (dialect == stored_ && in_own_text_.empty()) return;
  left_out_.resize(set.size());
  Sizes other_sizes;
  std::size_t unanswered = 0;
  for (std::size_t index = 0; index < set.size(); ++index) {
    const Dialect& text = text_of(index);
    const Input input = text == dialect ? Input() : readable_input(index);
    if (input.size() == 0) continue;
    const Board& board = input.boards[0];
    // A board without one right answer in its own text is a fault, and must stay to be named.
    const auto has_answer_in = [&](const Dialect& each) {
      return has_one_answer(each, minimum_in(each, board));
    };
    if (!has_size(dialect.sizes, board.shape())) {
      other_sizes.push_back(board.shape());
    } else if ((dialect.either_goal || !text.is_own()) && !has_answer_in(dialect) &&
               has_answer_in(text)) {
      ++unanswered;
    } else {
      continue;
    }
    left_out_[index] = true;
    --size_;
  }
  std::vector<std::string> reasons;
  if (!other_sizes.empty()) {
    reasons.push_back(fmt::format(
        "{} of {}, as {} has only {}", counted(other_sizes.size(), "case"),
        sizes_phrase(sorted_sizes(other_sizes)), dialect.name, sizes_phrase(dialect.sizes)));
  }
  if (unanswered > 0) {
    reasons.push_back(fmt::format("{} without just one right answer in {}",
                                  counted(unanswered, "case"), text_name(dialect)));
  }
  if (reasons.empty()) return;
  notes_.push_back(fmt::format("left out {}", fmt::join(reasons, "; and ")));
  if (size_ == 0)
    misfit_ = fmt::format("nothing remains of {}: {}", shown(set.path), notes_.back());
}

void Round::sort_into_subtasks() {
  if (!subtasks.empty()) subtasks_of_.resize(set.size());
  SubtaskSet filled;
  for (std::size_t index = 0; index < set.size(); ++index) {
    const Input input = has(index) ? readable_input(index) : Input();
    if (input.size() == 0) continue;
    const SubtaskSet holding = subtasks_holding(subtasks, input.boards);
    if (!is_sample(index)) filled |= holding;
    if (!subtasks.empty()) subtasks_of_[index] = holding;
    const bool fits =
        subtasks.empty() ? std::ranges::includes(sizes, input.sizes()) : holding.any();
    if (fits || !misfit_.empty()) continue;
    misfit_ = fmt::format("case {} has {}, and so is {}", printable(set.name(index)),
                          sizes_phrase(input.sizes()),
                          subtasks.empty() ? "outside " + sizes_phrase(sizes) : "in no subtask");
  }
  for (std::size_t i = 0; i < subtasks.size() && misfit_.empty(); ++i) {
    if (!filled[i])
      misfit_ = fmt::format("{} is empty, as {} has no such case", subtask_name(subtasks, i),
                            shown(set.path));
  }
}

Sizes Round::allowed_sizes() const {
  return !sizes.empty() || dialect.is_own() ? sizes : dialect.sizes;
}

Sizes Round::stated_sizes(const Sizes& present) const {
  return !sizes.empty() ? sizes : common_sizes(range_of(present), dialect.sizes);
}

Sizes Round::sizes_to_cover(const Sizes& present) const {
  const bool is_stated = !sizes.empty() || (settings.is_round() && !present.empty());
  return is_stated ? stated_sizes(present) : problem_sizes(dialect, present);
}

Input Round::input(std::size_t index) const {
  Input input = set.input(index, text_of(index));
  require_answers(dialect, input, [&] { return shown(set.path / set.file(index, Role::input)); });
  return input;
}

std::vector<std::filesystem::path> Round::places() const {
  std::vector<std::filesystem::path> all = set.places;
  if (!settings.dialect_file.empty()) all.push_back(real_place(settings.dialect_file));
  if (!settings.is_round()) return all;
  for (const std::string_view part :
       {round_file, samples_folder, statement_folder, solutions_folder, leaked_boards_file})
    all.push_back(real_place(settings.folder / part));
  return all;
}

}  // namespace fillsquare
