#include "curate/update.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "curate/extension.hpp"
#include "curate/leaked_boards.hpp"
#include "curate/manifest_cases.hpp"
#include "curate/redraw.hpp"
#include "curate/saved_files.hpp"
#include "round/round_file.hpp"
#include "solve/answers.hpp"
#include "validate/audit.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

bool is_bookkeeping(const fs::path& path) {
  return path.filename() == manifest_name || path.filename() == records_name;
}

/// Each file of the old tests is carried over, made anew or saved, so all of them may be replaced.
/// Notes and the like stay where they are.
EarlierResult old_tests(const std::set<std::string>& case_files) {
  const auto is_ours = [&case_files](const std::string& path, fs::file_type type) {
    return type != fs::file_type::directory &&
           (is_bookkeeping(path) || is_test_file(path) || case_files.contains(path));
  };
  return {.is_ours = is_ours, .keeps_other_files = true};
}

/// The cases that are kept. They keep their recipe if all of its cases are among them, unchanged.
Contents kept_contents(const Repair& repair, const ManifestCases& listed) {
  Contents contents = repair.contents;
  for (Addition& each : contents.added) {
    if (const Addition* const entry = listed.by_board(each.board)) {
      each.family = entry->family;
      if (!entry->source.empty()) each.source = entry->source;
    } else if (listed.contents()) {
      each.family = "included";
    }
  }
  const std::optional<Contents>& old = listed.contents();
  if (!old || old->layout.total == 0 || old->layout.dialect != contents.layout.dialect)
    return contents;
  const std::span generated = listed.all().first(old->layout.total);
  if (contents.added.size() < generated.size() ||
      !std::ranges::equal(generated, std::span(contents.added).first(generated.size()), {},
                          &Addition::board, &Addition::board))
    return contents;
  contents.added.erase(contents.added.begin(), contents.added.begin() + std::ssize(generated));
  return {old->layout, contents.added, old->digits};
}

/// The new bytes of each file of a sample that is in the text of the old tests, and so could not
/// be read once those are translated.
std::map<fs::path, std::string> translated_samples(const Round& round) {
  std::map<fs::path, std::string> files;
  for (const OwnSample& sample : round.samples.all) {
    if (sample.text == round.dialect || sample.text.is_own()) continue;
    files[sample.file] = input_text(round.dialect, sample.input);
    // A wrong answer stays, so that it is still reported.
    if (!sample.answer_file.empty() &&
        std::ranges::count(round.samples.faults, sample.answer_file, &SampleFault::file) == 0)
      files[sample.answer_file] = right_output(round.dialect, sample.input);
  }
  return files;
}

void replace_samples(const fs::path& folder, const std::map<fs::path, std::string>& files) {
  if (files.empty()) return;
  Staging staging(real_place(folder), folder, Staging::Mode::add);
  for (const auto& [file, bytes] : files) write_file(staging.draft() / file.filename(), bytes);
  staging.flush();
  staging.add(files.begin()->first.filename());
}

}  // namespace

Update update_tests(const Settings& settings, const UpdateRequest& request,
                    const RunOptions& options) {
  const fs::path folder = settings.folder / tests_folder;
  make_folders(folder);
  // The destination locks the tests before they are read, and asks for these only when it commits.
  std::set<std::string> case_files;
  Destination destination(folder,
                          {.inspect = [&](const fs::path&) { return old_tests(case_files); }});
  const SharedSet set = open_set(folder);
  const Round round(*set, settings);
  const Audit audited = audit(round, {.run = options});
  const bool leaves_cases_out = round.size() < set->size();
  if (audited.is_sound() && audited.is_strong() && !leaves_cases_out && !request.redraws) {
    return {.cases = round.size(),
            .sample_faults = round.samples.faults_at(audited.strength.allowed)};
  }

  // Once the tests are translated, a faulty sample in their old text could not even be read.
  if (round.dialect != set->dialect && !set->dialect.is_own() && !round.samples.faults.empty())
    return {.awaits_samples = true, .sample_faults = round.samples.faults};

  case_files = files_of_cases(*set);
  const ManifestCases listed(*set, options);
  const Repair repair = plan_repair(round, options, &listed);
  Contents contents = kept_contents(repair, listed);
  const Sizes sizes = round.sizes_to_cover(repair.contents.layout.recipe.sizes);
  BoardSet leaked = read_leaked_boards(settings);
  Redraw redraw;
  if (request.redraws) {
    redraw = redrawn(round, contents, listed, sizes, leaked, request.seed, options);
    contents = redraw.contents;
  }
  const BoardSet& replaced = redraw.replaced;
  leaked.insert(replaced.begin(), replaced.end());
  Extension extension(round.dialect, boards_of(contents, options), round.samples);
  extension.strengthen(round.subtasks, sizes, /*addable=*/sizes, request.seed, options, leaked);
  std::ranges::copy(extension.added(), std::back_inserter(contents.added));
  if (contents.layout.total == 0) contents.layout.recipe.sizes = extension.sizes();
  const Manifest manifest = write_draft(contents, destination, options);
  std::map<std::string, std::string> to_save = files_to_save(round, repair, listed);
  const std::map<fs::path, std::string> new_samples = translated_samples(round);
  for (const auto& [file, bytes] : new_samples)
    to_save[samples_folder / file.filename()] = read_file(file, max_manifest_bytes);
  Update update = {.has_changed = true,
                   .saved = save_files(settings.folder, to_save),
                   .redrawn = replaced.size(),
                   .kept = redraw.kept,
                   .cases = manifest.count,
                   .dialect = round.dialect,
                   .is_translated = round.dialect != set->dialect,
                   .has_translated_samples = !new_samples.empty(),
                   .sample_faults = round.samples.faults_at(sizes)};
  std::vector<Weakness> weaknesses;
  for (const Sizes& range : scored_ranges(round.subtasks, sizes))
    weaknesses.push_back({range, extension.uncaught(range)});
  for (const fs::path& file : samples_that_catch(round.samples, round.dialect, weaknesses)) {
    update.sample_faults.push_back({file,
                                    "the tests stay weak without its board, as some wrong solver "
                                    "is known to fail only there"});
  }
  // Samples in the round's dialect can be read with the old tests as well as with the new.
  replace_samples(settings.folder / samples_folder, new_samples);
  if (request.redraws) write_leaked_boards(settings, leaked);
  destination.commit(options);

  const auto name_of = [&](const Board& board) {
    return manifest.name_of(extension.find(board).value() + 1);
  };
  auto kept = repair.contents.added.begin();
  for (Change change : repair.changes) {
    if (!change.is_dropped()) {
      const Board& board = kept++->board;
      if (replaced.contains(fingerprint(board))) continue;
      change.new_name = name_of(board);
    }
    update.changes.push_back(std::move(change));
  }
  for (const Addition& each : extension.added()) {
    update.added.emplace_back(name_of(each.board), each);
    if (leaked.contains(fingerprint(each.board))) update.remaining.push_back(name_of(each.board));
  }
  return update;
}

}  // namespace fillsquare
