#include "cli/options/solver_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/options/round_options.hpp"
#include "cli/terminal/console.hpp"
#include "external/toml.hpp"
#include "grade/sites.hpp"
#include "judge/grading.hpp"
#include "process/sandbox.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {

SourceRules source_rules(const Arguments& arguments, std::vector<std::filesystem::path> skipped,
                         const std::string& judge) {
  std::optional<Keys> own;
  if (const auto file = arguments.text("--languages"))
    own = read_toml(read_file(*file), shown(*file));
  SourceRules rules = {
      Languages(own ? &*own : nullptr, judge), arguments.text("--main").value_or(""),
      arguments.converted("--zip-encoding", encoding_named).value_or(""), std::move(skipped)};
  std::vector<std::string> names;
  names.reserve(rules.languages.by_name().size());
  for (const auto& [name, language] : rules.languages.by_name()) names.push_back(printable(name));
  for (const std::string& name : arguments.texts("--language")) {
    if (!rules.languages.by_name().contains(name))
      Typed{name, "--language"}.reject(choice_advice(name, names));
    rules.languages.prefer(name);
  }
  return rules;
}

std::shared_ptr<Store> open_submissions(const std::filesystem::path& path,
                                        const SourceRules& rules) {
  std::shared_ptr<Store> store = open_store(path, rules.zip_encoding);
  if (store->has_undecoded_names()) {
    note(fmt::format(
        "note: {} has names that are not {}; to read them, give their encoding as "
        "--zip-encoding, such as GBK, Big5, Shift-JIS, CP866 or CP437",
        shown(path), rules.zip_encoding.empty() ? "UTF-8" : printable(rules.zip_encoding)));
  }
  return store;
}

Submission read_source(const Arguments& arguments, const std::string& path,
                       const SourceRules& rules) {
  const TypedFile file = read_typed_file(path, "a source");
  const Language* language = rules.languages.of(path);
  if (const auto name = arguments.text("--language");
      name && (!language || arguments.has("SOURCE")))
    language = &rules.languages.by_name().at(*name);
  if (language == nullptr) {
    throw Error(fmt::format(
        "{} has no extension of a known language; name one with --language{}", file.source,
        arguments.has("SOURCE") ? ", or put -- before a program that is to be run as it is" : ""));
  }
  Submission submission = {{std::filesystem::path(path).filename()}};
  submission.programs.push_back(source_with_modules(path, file.bytes, *language, rules));
  submission.programs[0].name = file.source;
  return submission;
}

void note_class(const Class& found, const std::filesystem::path& path) {
  if (found.site != Site::none) {
    note(fmt::format("{} is a download from {}", shown(path), site_name(found.site)));
  } else if (!found.folder.empty()) {
    note(fmt::format("the class is {}", shown(path / found.folder)));
  }
  for (const std::string& stray : found.left_out)
    note(fmt::format("note: {} is left out, as it is no student's", printable(stray)));
}

Options limit_options() {
  return {key_option(Key::time_limit),
          key_option(Key::memory_limit),
          {"--jobs", "J", "Tests to run at once (default: one per core)"},
          {"--no-sandbox", "", "Compile and run sources with all of your rights"}};
}

Option language_option() {
  return {.name = "--language",
          .value = "NAME",
          .help = "In place of the extension's; repeatable",
          .repeatable = true,
          .topic = &languages_topic()};
}

Options source_options() {
  return {
      {"--languages", "FILE", "Add languages or change their flags, in TOML"},
      {"--main", "PATTERN", "The solver's file among several programs, as in 'lights*.py'"},
      {"--zip-encoding", "NAME", "The encoding of names in a zip that are not UTF-8, such as GBK"}};
}

Options solver_options() {
  return joined({{{"SOURCE", "", "The solver's source file or folder, in place of -- COMMAND"}},
                 key_options({Key::dialect, Key::boards_per_test}),
                 {language_option()},
                 source_options(),
                 limit_options(),
                 {{"--sandbox", "", "Run a COMMAND in the sandbox too"}}});
}

RunOptions job_options(const Arguments& arguments) {
  return {.threads = arguments.threads(arguments.has("--jobs") ? "--jobs" : "--threads"),
          .stop = catch_interrupts()};
}

Confinement confinement(const Arguments& arguments, const Rules& rules,
                        std::vector<std::filesystem::path> hidden) {
  if (arguments.has("--sandbox") && arguments.has("--no-sandbox"))
    throw Error("give --sandbox or --no-sandbox, not both");
  const bool sandboxed =
      arguments.solver.empty() ? !arguments.has("--no-sandbox") : arguments.has("--sandbox");
  if (const std::string gaps = sandboxed ? sandbox_gaps() : ""; !gaps.empty()) {
    throw Error(fmt::format("{}; to run it all the same, {}", gaps,
                            arguments.solver.empty() ? "add --no-sandbox" : "leave out --sandbox"));
  }
  return {limits_of(rules), sandboxed, std::move(hidden)};
}

void ChosenSolver::note_if_fell_back() const {
  if (!pool.fell_back_to_one_job()) return;
  note(
      "note: a case that failed beside other jobs passes when it runs alone, so the rest ran as "
      "with --jobs 1. Jobs share the current folder; does the solver use a scratch file?");
}

ChosenSolver::ChosenSolver(const Arguments& arguments, const Rules& rules,
                           std::vector<std::filesystem::path> hidden)
    : pool(job_options(arguments)) {
  Confinement confined = confinement(arguments, rules, std::move(hidden));
  if (!arguments.has("SOURCE")) {
    for (const Option& option : joined({{language_option()}, source_options()})) {
      if (arguments.has(option.name))
        throw Error(option.name + " goes with a SOURCE, not with -- COMMAND");
    }
    build.program = std::make_shared<Program>(command_program(arguments.solver, confined, pool));
    return;
  }
  const std::string path = *arguments.text("SOURCE");
  const SourceRules& reading = rules_.emplace(source_rules(arguments, confined.hidden));
  Submission submission;
  if (is_folder(path) || has_archive_name(path)) {
    submission = read_submission(open_submissions(path, reading), whole_store(), reading);
    confined.hidden.push_back(real_place(path));
  } else {
    submission = read_source(arguments, path, reading);
  }
  show_status("compiling");
  const Selection selection =
      Selector{builder_.emplace(pool, confined), pool, rules.dialect}.select({&submission, 1})[0];
  show_status("");
  const bool has_several = submission.programs.size() > 1;
  if (selection.source == nullptr) {
    throw Error(fmt::format("{} {}{}", shown(path), selection.problem,
                            has_several ? fmt::format("; {}", main_advice) : ""));
  }
  if (!selection.build.trouble.empty()) throw Error(selection.build.trouble);
  if (has_several) note("the solver is " + printable(selection.source->path));
  build = selection.build;
}

}  // namespace fillsquare::cli
