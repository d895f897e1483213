#include "cli/options/class_options.hpp"

#include <fmt/format.h>

#include <set>

#include "cli/options/solver_options.hpp"
#include "cli/terminal/console.hpp"
#include "grade/roster.hpp"
#include "grade/sites.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

std::string site_word(Site site) { return lower_case(std::string(site_name(site))); }

std::optional<Site> chosen_site(const Arguments& arguments) {
  if (!arguments.has("--site")) return std::nullopt;
  const auto* const found = std::ranges::find(all_sites, arguments.text("--site"), site_word);
  return found == all_sites.end() ? Site::none : *found;
}

/// A folder of --class as a prefix of paths, which is empty for ".".
std::string folder_prefix(const std::string& folder) {
  const std::string prefix = (std::filesystem::path(folder) / "").lexically_normal();
  return prefix == "." || prefix == "./" ? "" : prefix;
}

/// The first of the `folders` that a download has. Every download has ".", so that comes last.
std::optional<std::string> folder_in(const Store& store, const std::vector<std::string>& folders) {
  std::optional<std::string> found;
  for (const std::string& folder : folders) {
    const std::string prefix = folder_prefix(folder);
    if (prefix.empty()) {
      found = prefix;
    } else if (!prefix.starts_with('/') && store.has_folder(prefix.substr(0, prefix.size() - 1))) {
      return prefix;
    }
  }
  return found;
}

[[noreturn]] void refuse_doubt(const std::string& path, const Doubt& doubt) {
  std::string advice =
      "give Canvas's gradebook as --gradebook, or --site none if it is from no site";
  if (doubt.kind == Doubt::Kind::folder)
    advice = fmt::format("give --class {} for the first, or --class . for the second",
                         path_word(doubt.folder));
  if (doubt.kind == Doubt::Kind::site)
    advice = fmt::format("give --site {} for the first, or --site none for the second",
                         site_word(doubt.site));
  throw Error(fmt::format("{} can be read in two ways: {}; {}", shown(path), doubt.text, advice));
}

/// Throws Error for a --site or a --class that fits none of the `classes`.
void require_options_used(const Arguments& arguments, std::span<const Class> classes) {
  const std::string downloads =
      classes.size() == 1 ? shown(*arguments.text("SUBMISSIONS")) + " has no" : "no download has a";
  for (const std::string& folder : arguments.texts("--class")) {
    const std::string prefix = folder_prefix(folder);
    const auto is_within_it = [&](const Class& each) { return each.folder.starts_with(prefix); };
    if (std::ranges::none_of(classes, is_within_it))
      throw Error(fmt::format("{} folder {}", downloads, printable(folder)));
  }
  const std::optional<Site> site = chosen_site(arguments);
  if (site && std::ranges::count(classes, *site, &Class::site) == 0)
    throw Error(fmt::format("{} file that is named as {} names them", downloads, site_name(*site)));
}

/// Says who is in only one of the gradebook and the downloads.
void note_strangers(const Gradebook& book, std::span<const Submission> submissions) {
  if (std::ranges::all_of(submissions,
                          [](const Submission& each) { return each.members.empty(); })) {
    throw Error(fmt::format(
        "none of the students, such as {}, is in {}; is it that of another course or assignment?",
        submissions[0].student.label(), shown(book.name)));
  }
  for (const Submission& each : submissions) {
    if (each.members.empty())
      note(fmt::format("note: {} handed in, but is not in {}", each.student.label(),
                       shown(book.name)));
  }
  for (const std::string& label : students_without_work(book, submissions))
    note(fmt::format("note: {} is in {}, but in no download", label, shown(book.name)));
}

}  // namespace

Options class_options() {
  Option site = {
      "--site", "NAME",
      "How files are named: moodle, canvas, blackboard, brightspace, gradescope, or none"};
  for (const Site each : all_sites) site.choices.push_back({site_word(each), ""});
  site.choices.push_back({site_word(Site::none), ""});
  return {
      {"SUBMISSIONS", "", "Downloads of a course site, or folders with an entry per student", true,
       true},
      site,
      {"--class", "FOLDER", "Take each entry of this folder in SUBMISSIONS for a student", false,
       true},
      {"--gradebook", "FILE", "Moodle's grading worksheet or Canvas's gradebook, as downloaded"}};
}

ChosenClass chosen_class(const Arguments& arguments, const SourceRules& rules) {
  ChosenClass chosen;
  ClassRules said = {.site = chosen_site(arguments)};
  if (const auto file = arguments.text("--gradebook")) {
    const Gradebook& book = chosen.gradebook.emplace(read_gradebook(*file));
    chosen.places.push_back(real_place(*file));
    for (const GradebookRow& row : book.rows) {
      if (book.site == Site::canvas) said.canvas_users[row.student.id] = row.student.name;
    }
  }
  const std::vector<std::string> paths = arguments.texts("SUBMISSIONS");
  std::vector<Class> classes;
  for (const std::string& path : paths) {
    const std::shared_ptr<Store> store = open_submissions(path, rules);
    said.folder = folder_in(*store, arguments.texts("--class"));
    Class& found = classes.emplace_back(read_class(store, rules, said));
    // Among several, "." is meant for those that are in doubt, and not for a site's download.
    if (paths.size() > 1 && said.folder == "" && !said.site) {
      Class download = read_class(store, rules, {.canvas_users = said.canvas_users});
      if (download.site != Site::none) found = std::move(download);
    }
    std::ranges::copy(store->real_places(), std::back_inserter(chosen.places));
    for (const Submission& each : found.submissions) {
      if (each.origin.site == Site::canvas)
        said.canvas_users.emplace(each.student.id, each.student.name);
    }
  }
  require_options_used(arguments, classes);
  std::vector<std::vector<Submission>> downloads;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    if (classes[i].doubt) refuse_doubt(paths[i], *classes[i].doubt);
    if (classes[i].submissions.empty()) throw Error(shown(paths[i]) + " holds no submissions");
    note_class(classes[i], paths[i]);
    downloads.push_back(std::move(classes[i].submissions));
  }
  if (chosen.gradebook) find_members(*chosen.gradebook, downloads);
  for (std::vector<Submission>& each : downloads)
    add_resubmissions(chosen.submissions, std::move(each));
  if (!chosen.gradebook) return chosen;
  require_one_submission_each(*chosen.gradebook, chosen.submissions);
  note_strangers(*chosen.gradebook, chosen.submissions);
  return chosen;
}

}  // namespace fillsquare::cli
