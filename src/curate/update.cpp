#include "curate/update.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "curate/extension.hpp"
#include "curate/manifest_cases.hpp"
#include "curate/redraw.hpp"
#include "round/round_file.hpp"
#include "solve/answers.hpp"
#include "validate/audit.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

bool is_bookkeeping(const fs::path& path) {
  return path.filename() == manifest_name || path.filename() == records_name;
}

/// Whether a reader of the folder would take this file for an input or an answer.
bool is_test_file(const fs::path& path) {
  const bool is_read =
      std::ranges::none_of(path, [](auto& name) { return is_ignored(name.native()); });
  const Role by_folder = role_of_folder(path.parent_path().filename().native());
  return is_read && meaning_of_file(path.filename().native(), by_folder).role != Role::none;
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

std::set<std::string> files_of_cases(const TestSet& set) {
  std::set<std::string> files;
  for (std::size_t index = 0; index < set.size(); ++index) {
    for (const Role role : {Role::input, Role::answer}) {
      if (set.has(index, role)) files.insert(set.file(index, role));
    }
  }
  return files;
}

/// The bytes, by path, of what the setter has put into the tests and the new tests will not have.
std::map<std::string, std::string> files_to_save(const Round& round, const Repair& repair,
                                                 const ManifestCases& listed) {
  const TestSet& set = round.set;
  std::map<std::string, std::string> files;
  const auto save = [&](const std::string& path) {
    if (fs::is_regular_file(set.path / path))
      files[path] = read_file(set.path / path, max_manifest_bytes);
  };
  const auto save_if_edited = [&](std::size_t index, Role role, const std::string& exact) {
    if (!set.has(index, role)) return;
    const std::string path = set.file(index, role);
    save(path);
    if (files.contains(path) && files[path] == exact) files.erase(path);
  };
  // A manifest that cannot be used may still hold the only copy of the seed.
  if (!listed.contents()) save(std::string(manifest_name));
  for (const Change& change : repair.changes) {
    const std::size_t index = change.index;
    const Addition* const entry = listed.by_name(set.name(index));
    const bool has_input = set.has(index, Role::input);
    const bool is_as_listed = entry != nullptr && (!has_input || change.board == entry->board);
    if (change.is_restored && has_input) save(set.file(index, Role::input));
    if (!change.new_name.empty() && !change.reason.empty() && change.board) {
      // A mended file may have held a comment, or an answer that the setter meant to keep.
      const Input input = {{*change.board}};
      const Dialect& text = round.text_of(index);
      save_if_edited(index, Role::input, input_text(text, input));
      save_if_edited(index, Role::answer, right_output(text, input));
    }
    if (!change.new_name.empty() || (is_as_listed && !is_setters(*entry))) continue;
    if (has_input) {
      save(set.file(index, Role::input));
    } else if (entry != nullptr) {
      files[set.name(index) + ".in"] = input_text(set.dialect, {{entry->board}});
    }
    if (set.has(index, Role::answer)) save(set.file(index, Role::answer));
  }
  // Test files that belong to no case are saved too, such as a second answer file.
  const std::set<std::string> case_files = files_of_cases(set);
  for_each_entry(set.path, [&](const std::string& path, fs::file_type) {
    if (is_test_file(path) && !case_files.contains(path)) save(path);
    return true;
  });
  return files;
}

std::vector<fs::path> save_files(const fs::path& round,
                                 const std::map<std::string, std::string>& files) {
  if (files.empty()) return {};
  int number = 1;
  while (fs::exists(round / dropped_folder / std::to_string(number))) ++number;
  const fs::path folder = round / dropped_folder / std::to_string(number);
  Destination destination(folder, {});
  std::vector<fs::path> saved;
  for (const auto& [path, bytes] : files) {
    destination.write(path, bytes);
    saved.push_back(folder / path);
  }
  // The saved files are as secret as the tests, so they get the same permissions.
  copy_access(round / tests_folder, destination.draft());
  destination.commit({});
  return saved;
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

std::vector<Board> boards_of(const Contents& contents, const RunOptions& options) {
  std::vector<Board> boards;
  if (contents.layout.total > 0) {
    for (const Pick& each : cases_of(contents.layout, options)) boards.push_back(each.board);
  }
  for (const Addition& each : contents.added) boards.push_back(each.board);
  return boards;
}

/// Replaces all of `contents` but the setter's cases, and returns the boards that it has replaced.
BoardSet redraw(Contents& contents, const Round& round, const Sizes& sizes, std::uint64_t seed,
                const RunOptions& options) {
  const Recipe& old = contents.layout.recipe;
  if (contents.layout.total > 0 && old.seed == seed)
    throw BadInput(fmt::format("the tests have the seed {} already", seed));
  const std::vector<Board> boards = boards_of(contents, options);
  std::vector<Addition> own;
  own.reserve(old.included.size() + contents.added.size());
  for (const Board& board : old.included) own.push_back({board, "included", "included"});
  std::ranges::copy_if(contents.added, std::back_inserter(own), is_setters);
  BoardSet replaced;
  for (const Board& board : boards) replaced.insert(fingerprint(board));
  BoardSet avoided = public_boards(round.samples);
  avoided.insert(replaced.begin(), replaced.end());
  contents = redrawn_contents(round, sizes, old.count > 0 ? std::optional(old) : std::nullopt,
                              boards.size() - own.size(), avoided, seed, options);
  for (const Addition& each : own) {
    contents.added.push_back(each);
    replaced.erase(fingerprint(each.board));
  }
  return replaced;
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

/// The samples that catch a wrong solver which the new tests let through. No other board that
/// catches it was found.
std::vector<fs::path> indispensable_samples(const Round& round, const Extension& extension,
                                            const Sizes& sizes) {
  std::vector<fs::path> files;
  const std::vector<Sizes> ranges = scored_ranges(round.subtasks, sizes);
  for (const OwnSample& sample : round.samples.all) {
    const auto is_needed = [&](const Board& board) {
      return std::ranges::any_of(ranges, [&](const Sizes& range) {
        return has_size(range, board.shape()) &&
               caught_by(board, extension.uncaught(range), round.dialect).any();
      });
    };
    if (std::ranges::any_of(sample.input.boards, is_needed)) files.push_back(sample.file);
  }
  return files;
}

}  // namespace

Update update_tests(const Settings& settings, const UpdateRequest& request,
                    const RunOptions& options) {
  const fs::path folder = settings.folder / tests_folder;
  make_folders(folder);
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

  case_files = files_of_cases(*set);
  const ManifestCases listed(*set, options);
  const Repair repair = plan_repair(round, options, &listed);
  Contents contents = kept_contents(repair, listed);
  const Sizes sizes = round.sizes_to_cover(repair.contents.layout.recipe.sizes);
  const BoardSet replaced =
      request.redraws ? redraw(contents, round, sizes, request.seed, options) : BoardSet();
  Extension extension(round.dialect, boards_of(contents, options), round.samples);
  extension.strengthen(round.subtasks, sizes, sizes, request.seed, options, replaced);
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
                   .cases = manifest.count,
                   .dialect = round.dialect,
                   .is_translated = round.dialect != set->dialect,
                   .has_translated_samples = !new_samples.empty(),
                   .sample_faults = round.samples.faults_at(sizes)};
  for (const fs::path& file : indispensable_samples(round, extension, sizes)) {
    update.sample_faults.push_back({file,
                                    "the tests stay weak without its board, as some wrong solver "
                                    "is known to fail only there"});
  }
  // Samples in the round's dialect can be read with the old tests as well as with the new.
  replace_samples(settings.folder / samples_folder, new_samples);
  destination.commit(options);

  const auto name_of = [&](const Board& board) {
    return manifest.name_of(extension.find(board).value() + 1);
  };
  auto kept = repair.contents.added.begin();
  for (Change change : repair.changes) {
    if (!change.new_name.empty()) {
      const Board& board = kept++->board;
      if (replaced.contains(fingerprint(board))) continue;
      change.new_name = name_of(board);
    }
    update.changes.push_back(std::move(change));
  }
  for (const Addition& each : extension.added()) {
    update.added.emplace_back(name_of(each.board), each);
    if (replaced.contains(fingerprint(each.board))) update.remaining.push_back(name_of(each.board));
  }
  return update;
}

}  // namespace fillsquare
