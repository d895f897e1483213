#include "export/export.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/shipped_solutions.hpp"
#include "external/zip.hpp"
#include "process/toolchain.hpp"
#include "sets/file_names.hpp"
#include "support/destination.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"

namespace fillsquare::packages {
namespace {

namespace fs = std::filesystem;

/// Files that the setter added to an earlier package are kept. A test among them would reach the
/// judge without being in the set or having been audited, so it is refused.
void refuse_added_tests(const Destination& destination) {
  for (const fs::path file : destination.other_files()) {
    if (meaning_of_file(file.filename().native(), Role::none).role == Role::none) continue;
    throw Refusal(fmt::format("{} holds {}, a test that this command did not write and never "
                              "deletes; `fillsquare extend` adds a board to the set",
                              shown(destination.name()), shown(file)),
                  Hint::move_away);
  }
}

/// Compiles the checker for a judge that wants a program and not a source. It is our own code, so
/// it needs no sandbox.
void build_checker(Package& package, const RunOptions& options) {
  Language language = *language_of("checker.cpp");
  language.compile = {"g++", "-O2", "-static", "-s", "-o", "program", "{file}"};
  const std::string source = package.built_checker + ".cpp";
  const Source checker = {source, package.files.at(source), &language};
  ProcessPool pool(options);
  Builder builder(pool, {.sandboxed = false});
  if (const Build build = builder.build({{&checker}})[0]; build.program) {
    package.files[package.built_checker] = read_file(build.program->path, max_statement_bytes);
    return;
  }
  package.missing.push_back(
      {fmt::format("{0}, which cannot be built here: g++ -O2 -static -o {0} {1}",
                   package.built_checker, source)});
}

void add_missing_parts(const Round& round, const ExportRequest& request, const std::string& stem,
                       const std::string& name, Package& package) {
  const Format& format = request.format;
  const bool is_zip = has_zip_name(request.out);
  if (!request.review.solutions->solutions.all.empty() && !package.has_solutions) {
    package.notes.push_back(
        {fmt::format("{} has no place for solutions, so yours were only graded", format.name)});
  }
  if (const auto recipe = round.set.recipe(); recipe && recipe->shard.count > 1) {
    package.missing.push_back({fmt::format(
        "the other shards, as this set is only shard {}/{}; export a folder that holds them all",
        recipe->shard.index, recipe->shard.count)});
  }
  if (format.container == Container::zip && !is_zip)
    package.missing.push_back({"the zip that this judge takes", Hint::give_out, name + ".zip"});
  if (format.container == Container::named_folder && name != stem) {
    package.missing.push_back(
        {fmt::format("a name of lower-case letters and digits only; rename it to {}{}", name,
                     is_zip ? ".zip" : "")});
  }
}

void write_package(const Package& package, const Format& format, const std::string& name,
                   Destination& destination, const RunOptions& options) {
  if (has_zip_name(destination.name())) {
    write_zip(destination.draft(), format.container == Container::named_folder ? name + "/" : "",
              package.files, destination.name());
  } else {
    for (const auto& [path, bytes] : package.files) {
      throw_if_stopped(options);
      if (package.links.contains(path)) {
        destination.link(path, package.links.at(path));
      } else if (!path.ends_with('/')) {
        destination.write(format.container == Container::file ? "" : path, bytes,
                          path == package.built_checker);
      }
    }
  }
  destination.commit(options);
}

/// A package is a snapshot that the setter may have handed on, so replacing one always needs
/// consent. A package that is a folder has a record of the files that we wrote into it.
DestinationOptions package_destination(const ExportRequest& request) {
  if (has_zip_name(request.out) || request.format.container == Container::file)
    return {.kind = ResultKind::file, .existing = request.existing};
  DestinationOptions options = recorded_result(ResultKind::folder, request.existing, {});
  options.inspect = [by_record = options.inspect](const fs::path& place) {
    EarlierResult earlier = by_record(place);
    if (earlier.is_ours(std::string(written_files_name), fs::file_type::regular))
      earlier.loss = "an earlier package" + (earlier.loss.empty() ? "" : ", and " + earlier.loss);
    return earlier;
  };
  return options;
}

void note_left_out(const SolutionsReview& solutions, const Destination& destination,
                   Package& package) {
  for (const GradedSolution& each : solutions.solutions) {
    if (each.grade.was_judged()) continue;
    package.notes.push_back({each.grade.student.label() +
                             " is left out, as no package takes a source that does not compile"});
  }
  if (const std::vector<std::string> others = destination.other_files(); !others.empty()) {
    package.notes.push_back(
        {printable(fmt::format("kept what this command did not write, which may be out of date: {}",
                               fmt::join(others, ", ")))});
  }
}

}  // namespace

Exported export_round(const Round& round, const ExportRequest& request) {
  const Format& format = request.format;
  const RunOptions& options = request.review.run;
  if (round.set.size() > max_cases) {
    throw Error(fmt::format("{} has {} cases, and a package holds at most {}; export a smaller set",
                            shown(round.set.path), round.set.size(), max_cases));
  }
  require_apart(request.out, request.inputs);
  Destination destination(request.out, package_destination(request));
  refuse_added_tests(destination);

  Exported result = {review(round, request.review)};
  if (!result.review.can_be_exported()) return result;
  const SolutionsReview& solutions = result.review.solutions.value();
  Problem problem = make_problem(round, format.audience, options);
  problem.cpu_seconds = solutions.time_limit;

  const std::string stem =
      has_zip_name(request.out) ? request.out.stem() : destination.place().filename();
  const std::string name =
      letters_and_digits(stem).empty() ? "fillthesquare" : letters_and_digits(stem);
  Package package = {.short_name = name};
  if (format.audience == Audience::judge) package.solutions = shipped_solutions(problem, solutions);
  package = build_package(format, problem, std::move(package), request.review.statements,
                          request.review.explanations, request.review.converter);
  note_left_out(solutions, destination, package);
  if (!package.built_checker.empty()) build_checker(package, options);
  add_missing_parts(round, request, stem, name, package);
  write_package(package, format, name, destination, options);
  result.cases = problem.cases.size();
  result.tests = problem.tests.size();
  result.notes = std::move(package.notes);
  result.missing = std::move(package.missing);
  result.upload = fmt::format(fmt::runtime(format.upload), fmt::arg("path", shown(request.out)),
                              fmt::arg("name", name), fmt::arg("seconds", problem.seconds()),
                              fmt::arg("kibibytes", problem.memory_mib * 1024));
  return result;
}

}  // namespace fillsquare::packages
