#include "stress/finding.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>

#include "support/files.hpp"
#include "support/staging.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

constexpr const char* default_save_folder = "failures";

namespace fs = std::filesystem;

/// Adds the three files of a finding to `folder`. Returns false if one of their names is taken, or
/// if another process is saving there.
bool save_if_free(const Finding& finding, const fs::path& folder) try {
  const std::array<std::pair<const char*, std::string>, 3> files = {{
      {"failure.in", input_text(*finding.trial.dialect, finding.trial.input)},
      {"failure.out", right_output(*finding.trial.dialect, finding.trial.input)},
      {"failure.got", finding.trial.run.output},
  }};
  const fs::path place = real_place(folder);
  Staging staging(place, folder, Staging::Mode::add);
  make_folders(staging.draft());
  for (const auto& [name, bytes] : files) {
    if (fs::exists(fs::symlink_status(place / name))) return false;
    if (!create_file(staging.draft() / name, bytes)) throw_file_error("write", folder / name);
  }
  staging.flush();
  staging.add("failure.in");
  return true;
} catch (const Busy&) {
  return false;
}

}  // namespace

std::string contents_text(const Dialect& dialect, const Input& input) {
  if (input.size() > 1)
    return fmt::format("{} of {}", counted(input.size(), "board"), sizes_phrase(input.sizes()));
  const std::optional<Solution> minimum = minimum_in(dialect, input.boards[0]);
  return fmt::format("{}, {}", sizes_phrase(input.sizes()),
                     minimum ? counted(minimum->pattern.count(), "touch") : "unsolvable");
}

Json to_json(const SearchPlan& plan, const SearchResult& result, const Finding* finding) {
  Json json = {{"verdict", "AC"},
               {"cases", result.passed + (finding != nullptr ? 1 : 0)},
               {"seed", plan.seed},
               {"cases_by_size", Json::object()}};
  for (const auto& [size, count] : result.cases_by_size)
    json["cases_by_size"][to_string(size)] = count;
  if (finding == nullptr) return json;
  const Trial& trial = finding->trial;
  json.update({{"verdict", to_string(trial.judgement.verdict)},
               {"reason", trial.judgement.reason},
               {"input", input_text(*trial.dialect, trial.input)},
               {"output", right_output(*trial.dialect, trial.input)},
               {"got", printable_lines(trial.run.output)},
               {"stderr", printable_lines(trial.run.errors)},
               {"flaky", finding->flaky()}});
  return json;
}

void check_can_save(const SaveFolder& folder) {
  const std::filesystem::path wanted = folder.value_or(default_save_folder);
  std::filesystem::path nearest = real_place(wanted);
  while (::access((nearest / "").c_str(), W_OK | X_OK) != 0) {
    if (errno != ENOENT) throw_file_error("save a failure in", wanted);
    nearest = nearest.parent_path();
  }
}

std::filesystem::path save_finding(const Finding& finding, const SaveFolder& folder) {
  for (std::uint64_t number = 1;; ++number) {
    std::filesystem::path place = folder.value_or(default_save_folder);
    if (!folder || number > 1) {
      place /= std::to_string(number);
      std::error_code ignored;
      if (std::filesystem::exists(
              fs::symlink_status(real_place(place.parent_path()) / place.filename(), ignored)))
        continue;
    }
    if (save_if_free(finding, place)) return place;
  }
}

}  // namespace fillsquare
