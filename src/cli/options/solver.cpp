// The options that say which solver runs, under which limits, and whether in the sandbox.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/options/shared.hpp"
#include "cli/terminal/console.hpp"
#include "judge/submissions.hpp"
#include "process/sandbox.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {

SourceFile read_source(const Arguments& arguments, const std::string& path) {
  const TypedFile file = read_typed_file(path, "a source");
  const Language* language = language_of(path);
  if (const auto name = arguments.text("--language"))
    language = &*std::ranges::find(languages(), *name, &Language::name);
  if (language != nullptr) return source_file(file.source, file.bytes, *language);
  throw Error(fmt::format(
      "{} has no extension of a known language{}", file.source,
      arguments.has("SOURCE")
          ? "; name one with --language, or put -- before a program that is to be run as it is"
          : ""));
}

std::vector<Option> with_limit_options(std::vector<Option> options) {
  const Limits usual;
  options.push_back(
      {"--time-limit", "SECONDS",
       fmt::format("CPU time per case (default: {:g}); a sleeper gets twice that plus 1 s",
                   usual.cpu_seconds)});
  options.push_back({"--memory-limit", "MIB",
                     fmt::format("Resident memory per case (default: {})", usual.memory_mib)});
  options.push_back({"--jobs", "J", "Cases to run at once (default: one per core)"});
  options.push_back({"--no-sandbox", "", "Compile and run sources with all of your rights"});
  return options;
}

std::vector<Option> with_solver_options(std::vector<Option> options) {
  Option language = {"--language", "NAME", "The language of SOURCE (default: by its extension)"};
  for (const Language& each : languages()) {
    language.choices.push_back(
        {std::string(each.name), fmt::format("{}", fmt::join(each.extensions, " "))});
  }
  options.push_back({"SOURCE", "", "The solver's source file, in place of -- COMMAND"});
  options.insert(options.end(), {language, dialect_option(), boards_per_test_option()});
  options = with_limit_options(std::move(options));
  options.push_back({"--sandbox", "", "Run a COMMAND in the sandbox too"});
  return options;
}

RunOptions job_options(const Arguments& arguments) {
  return {.threads = arguments.threads("--jobs"), .stop = catch_interrupts()};
}

Confinement confinement(const Arguments& arguments, std::vector<std::filesystem::path> hidden,
                        const Dialect& dialect) {
  if (arguments.has("--sandbox") && arguments.has("--no-sandbox"))
    throw Error("give --sandbox or --no-sandbox, not both");
  Limits limits = {.output_bytes = dialect.max_bytes()};
  limits.cpu_seconds = arguments.seconds("--time-limit", 0.001, 3600).value_or(limits.cpu_seconds);
  limits.memory_mib = arguments.number("--memory-limit", 1, 1 << 20).value_or(limits.memory_mib);
  const bool sandboxed =
      arguments.solver.empty() ? !arguments.has("--no-sandbox") : arguments.has("--sandbox");
  return {limits, sandboxed, std::move(hidden)};
}

Confinement strict_confinement(const Arguments& arguments,
                               std::vector<std::filesystem::path> hidden, const Dialect& dialect) {
  Confinement rules = confinement(arguments, std::move(hidden), dialect);
  if (const std::string gaps = rules.sandboxed ? sandbox_gaps() : ""; !gaps.empty()) {
    throw Error(gaps + "; to run the submissions all the same, add --no-sandbox");
  }
  return rules;
}

ChosenSolver::ChosenSolver(const Arguments& arguments, std::vector<std::filesystem::path> hidden,
                           const Dialect& dialect)
    : pool(job_options(arguments)) {
  const Confinement rules = confinement(arguments, std::move(hidden), dialect);
  if (arguments.has("--language") && !arguments.has("SOURCE"))
    throw Error("--language goes with a SOURCE, not with -- COMMAND");
  if (const std::string gaps = rules.sandboxed ? sandbox_gaps() : ""; !gaps.empty())
    note("warning: " + gaps);
  if (arguments.has("SOURCE")) {
    const SourceFile source = read_source(arguments, *arguments.text("SOURCE"));
    show_status("compiling");
    build = builder_.emplace(pool, rules).build({&source, 1}).front();
    show_status("");
  } else {
    build.program = std::make_shared<Program>(command_program(arguments.solver, rules, pool));
  }
}

}  // namespace fillsquare::cli
