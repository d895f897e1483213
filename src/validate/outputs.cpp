#include "validate/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "round/public_names.hpp"
#include "support/lines.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// "a01/007" becomes "a1/7".
std::string without_leading_zeros(std::string_view name) {
  std::string text;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool leads = name[i] == '0' && (text.empty() || !is_digit(text.back()));
    if (!leads || i + 1 == name.size() || !is_digit(name[i + 1])) text += name[i];
  }
  return text;
}

/// The names of the folders that cases lie in, at any depth and without leading zeros.
std::set<std::string> folder_names(const TestSet& set) {
  std::set<std::string> names;
  for (std::size_t index = 0; index < set.size(); ++index) {
    const std::filesystem::path name = without_leading_zeros(set.name(index));
    for (const std::filesystem::path& folder : name.parent_path()) names.insert(folder);
  }
  return names;
}

/// An output file, and how many cases could claim it.
struct OutputClaims {
  std::size_t output;
  std::string folder;
  /// Whether another file may be meant instead.
  bool has_rival = false;
  /// The number of cases whose names end in the output's name, and of those with exactly that name.
  std::size_t cases = 0;
  std::size_t exact_cases = 0;
};

using OutputsByName = std::unordered_map<std::string, OutputClaims>;

/// Indexes the outputs by name. If `forgiving`, names lose their leading zeros, and those leading
/// folders that the set does not have.
OutputsByName outputs_by_name(const TestSet& files, const TestSet& set, bool forgiving) {
  const std::set<std::string> known = forgiving ? folder_names(set) : std::set<std::string>{};
  OutputsByName by_name;
  // If two folders have an output for the same case, they are two attempts at the set. Mixing them
  // would be a guess, so no output of either is matched loosely.
  std::set<std::string> contested;
  for (std::size_t output = 0; output < files.size(); ++output) {
    if (!files.has(output, Role::answer)) continue;
    std::string name = files.name(output);
    const std::string folder = name.substr(0, name.rfind('/') + 1);
    if (forgiving) name = without_leading_zeros(name);
    for (std::size_t end = 0;
         forgiving && (end = name.find('/')) != name.npos && !known.contains(name.substr(0, end));)
      name.erase(0, end + 1);
    const auto [first, is_new] = by_name.try_emplace(name, OutputClaims{output, folder});
    if (is_new || !forgiving) continue;
    first->second.has_rival = true;
    if (first->second.folder != folder) contested.insert({folder, first->second.folder});
  }
  for (auto& [name, claims] : by_name) claims.has_rival |= contested.contains(claims.folder);
  return by_name;
}

}  // namespace

Outputs::Outputs(const Round& round, SharedSet files)
    : round_(round),
      files_(std::move(files)),
      chosen_(round.set.size(), none),
      ambiguous_(chosen_.size()),
      used_(files_->size()) {
  if (!files_->records.empty()) {
    throw BadInput(
        fmt::format("{} holds the manifest or the records of a test set, so the answers in it are "
                    "the jury's; give the solver an empty folder to write to",
                    shown(files_->path)));
  }
  // Usually the outputs have the same names as the cases, in the same order.
  for (std::size_t index = 0, output = 0; index < chosen_.size() && output < used_.size();
       ++index) {
    if (files_->name(output) != round.set.name(index)) continue;
    if (files_->has(output, Role::answer)) choose(index, output);
    ++output;
  }
  match_left_over(false);
  match_counted_names();
  match_left_over(true);
}

void Outputs::match_counted_names() {
  if (matched() == chosen_.size() || matched() == used_.size()) return;
  const PublicNames names(round_.set);
  std::map<std::size_t, std::vector<std::size_t>> outputs_by_case;
  for (std::size_t output = 0; output < used_.size(); ++output) {
    const auto index =
        is_left_over(output) ? names.counted_case(files_->name(output)) : std::nullopt;
    if (index && chosen_[*index] == none) outputs_by_case[*index].push_back(output);
  }
  for (const auto& [index, outputs] : outputs_by_case) {
    ambiguous_[index] = outputs.size() > 1;
    if (outputs.size() == 1) choose(index, outputs[0]);
  }
}

void Outputs::choose(std::size_t index, std::size_t output) {
  chosen_[index] = static_cast<std::uint32_t>(output);
  used_[output] = true;
}

bool Outputs::is_left_over(std::size_t output) const {
  return !used_[output] && files_->has(output, Role::answer);
}

void Outputs::match_left_over(bool forgiving) {
  if (matched() == chosen_.size() || matched() == used_.size()) return;
  OutputsByName by_name = outputs_by_name(*files_, round_.set, forgiving);
  std::vector<std::tuple<std::size_t, const OutputClaims*, bool>> open;
  for (std::size_t index = 0; index < chosen_.size(); ++index) {
    const std::string name =
        forgiving ? without_leading_zeros(round_.set.name(index)) : round_.set.name(index);
    std::string tail = name;
    while (!by_name.contains(tail) && tail.find('/') != tail.npos)
      tail.erase(0, tail.find('/') + 1);
    if (!by_name.contains(tail)) continue;
    OutputClaims& claims = by_name.at(tail);
    const bool exact = tail == name;
    ++claims.cases;
    if (exact) ++claims.exact_cases;
    if (exact && !forgiving) choose(index, claims.output);
    if (chosen_[index] == none && is_left_over(claims.output))
      open.emplace_back(index, &claims, exact);
  }
  for (const auto& [index, claims, exact] : open) {
    if ((exact ? claims->exact_cases : claims->cases) == 1 && !claims->has_rival) {
      choose(index, claims->output);
    } else if (exact || claims->exact_cases == 0) {
      ambiguous_[index] = true;
    }
  }
}

std::size_t Outputs::matched() const { return chosen_.size() - std::ranges::count(chosen_, none); }

std::string Outputs::file(std::size_t index) const {
  return chosen_[index] == none ? "" : files_->file(chosen_[index], Role::answer);
}

std::vector<std::string> Outputs::strays() const {
  std::vector<std::string> paths = files_->strays;
  for (std::size_t output = 0; output < used_.size(); ++output) {
    if (is_left_over(output)) paths.push_back(files_->file(output, Role::answer));
  }
  std::ranges::sort(paths, naturally_before);
  return paths;
}

Attempt Outputs::check(std::size_t index) const {
  const Dialect& dialect = round_.dialect;
  Input input = round_.input(index);
  std::string output;
  try {
    if (chosen_[index] == none) {
      throw BadInput(fmt::format(
          "there is no {}.out, .ans or .txt{}", printable(round_.set.name(index)),
          ambiguous_[index] ? ", and the stray files that could be it are ambiguous" : ""));
    }
    const auto known = dialect.is_own() ? files_->known_answer(chosen_[index]) : std::nullopt;
    if (known && known->shape() == input.boards[0].shape()) {
      Attempt attempt = {&dialect, std::move(input), {{known->count(), known}}};
      attempt.judge_all();
      return attempt;
    }
    output = files_->read_start(chosen_[index], Role::answer, dialect.max_bytes);
  } catch (const BadInput& error) {
    return failed_attempt(dialect, std::move(input), {Verdict::missing, error.what()});
  }
  return check_output(dialect, std::move(input), output);
}

}  // namespace fillsquare
