// `fillsquare export`: an audited test set as a package for one judge.
#include "cli/options/command.hpp"
#include "cli/options/shared.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/progress.hpp"
#include "cli/terminal/verdicts.hpp"
#include "export/writer.hpp"
#include "support/words.hpp"
#include "validate/audit.hpp"

namespace fillsquare::cli {
namespace {

/// Prints the first few faults.
Audit audit_for_export(const Corpus& corpus, const RunOptions& options) {
  VerdictPrinter printer(Shown::failures);
  int room = 10;
  const auto on_case = [&](std::size_t index, const CaseAudit& result) {
    const std::vector<std::string>& faults = result.faults;
    if (!faults.empty() && room-- > 0) printer.add(corpus.name(index), "FAULT", faults.front());
  };
  Audit result = audit(corpus, strong_catalogue(), {.on_case = on_case, .run = options});
  for (const std::string& fault : result.set_faults) print("FAULT  {}\n", fault);
  return result;
}

/// A detail has no place in a format if its package is the same without it.
void note_lost_details(const packages::Format& format, const packages::Details& details,
                       packages::Package& package) {
  using packages::Details;
  for (const auto& [option, detail] : {std::pair{"--title", &Details::title},
                                       {"--author", &Details::author},
                                       {"--license", &Details::license}}) {
    Details without = details;
    without.*detail = Details{}.*detail;
    if (without.*detail == details.*detail ||
        example_files(format, without) != example_files(format, details))
      continue;
    package.notes.push_back(
        fmt::format("{} has no place for {}; enter it on the site", format.name, option));
  }
  if (!details.pdf.empty() && format.pdf.empty()) {
    package.notes.push_back(
        fmt::format("{} has no place for a PDF, so --statement is left out", format.name));
  }
}

void note_wrong_name(const packages::Format& format, const packages::PackageWriter& writer,
                     packages::Package& package) {
  const std::string name = writer.short_name();
  if (format.shape == packages::Shape::zip && !writer.is_zip()) {
    package.missing.push_back(
        {fmt::format("the zip that this judge takes; give --out {}.zip", name)});
  }
  if (format.shape == packages::Shape::named_folder && name != writer.stem()) {
    package.missing.push_back(
        {fmt::format("a name of lower-case letters and digits only; rename it to {}{}", name,
                     writer.is_zip() ? ".zip" : "")});
  }
}

void print_next_steps(const packages::Format& format, const packages::Problem& problem,
                      const packages::Package& package, const std::filesystem::path& path) {
  print("Wrote {}: {} as {}\n", shown(path), counted(problem.tests.size(), "case"), format.name);
  for (const std::string& line : package.notes) print("Note: {}\n", line);
  print("Upload: {}\n", fmt::format(fmt::runtime(format.upload), fmt::arg("path", shown(path)),
                                    fmt::arg("name", problem.short_name),
                                    fmt::arg("seconds", problem.details.seconds()),
                                    fmt::arg("mebibytes", problem.details.mebibytes)));
  for (const auto& [text, remedy] : package.missing) {
    print("{} {}{}\n", coloured(Colour::yellow, "Missing:"), text,
          remedy ? advice_for(*remedy) : "");
  }
  if (package.missing.empty()) print("Nothing is missing.\n");
}

int run_export(const Arguments& arguments) {
  using namespace packages;
  const Format& format = format_named(*arguments.text("--format"));
  Details details = package_details(arguments);
  const std::filesystem::path out = *arguments.text("--out");
  if (out == "-") throw Error("a package cannot go to stdout; give --out a name");
  const Corpus corpus(*arguments.text("CORPUS"));
  require_cases(corpus);
  if (corpus.size() > max_tests) {
    throw Error(fmt::format("{} has {} cases, and a package holds at most {}; export a smaller set",
                            shown(corpus.path()), corpus.size(), max_tests));
  }

  ProgressBar bar;
  RunOptions options = bar.options(0);
  options.stop = catch_interrupts();
  PackageWriter writer(out, format, arguments.existing(), corpus);
  const bool gave_pdf = !details.pdf.empty();
  if (!gave_pdf) details.pdf = writer.earlier_pdf();
  const Audit audited = audit_for_export(corpus, options);
  if (!audited.passed()) {
    print_error(
        fmt::format("{} is faulty, so nothing was exported; `fillsquare verify` lists every fault",
                    shown(corpus.path())));
    return exit_wrong;
  }
  const Problem problem =
      make_problem(std::move(details), writer.short_name(), read_tests(corpus, options),
                   *audited.strength.catalogue, audited.strength.caught);
  Package package = build_package(format, problem);
  note_lost_details(format, problem.details, package);
  MutantSet survivors;
  for (int size = problem.least_size; size <= problem.most_size; ++size) {
    survivors |= problem.catalogue.failing_at(size) & audited.strength.passing();
  }
  if (survivors.any()) {
    package.notes.push_back(
        fmt::format("at its sizes, the set lets {} through; `fillsquare verify` names them",
                    counted(survivors.count(), "built-in wrong solver")));
  }
  if (!gave_pdf && !problem.details.pdf.empty()) {
    package.notes.push_back(
        fmt::format("kept the earlier {}; --statement replaces it", format.pdf));
  }
  if (const auto recipe = corpus.recipe(); recipe && recipe->shard.count > 1) {
    package.missing.push_back(
        {fmt::format("the other shards, as this set is only shard {}/{}; export a folder that "
                     "holds them all",
                     recipe->shard.index, recipe->shard.count)});
  }
  note_wrong_name(format, writer, package);
  writer.write(package, options);
  print_next_steps(format, problem, package, out);
  note_if_folder_replaced();
  return exit_ok;
}

}  // namespace

Command export_command() {
  Option format = {"--format", "NAME", "The judge's format", true};
  for (const packages::Format& known : packages::formats()) {
    format.choices.push_back({std::string(known.name), std::string(known.judges)});
  }
  return {
      .name = "export",
      .summary = "Package a test set for a judge",
      .options =
          {
              {"CORPUS", "", "The test set, which must pass `verify`", true},
              format,
              {"--out", "PATH", "A zip if it ends in .zip; else a folder, or codingame's JSON file",
               true},
              {"--title", "TEXT", "The problem's title (default: Fill the Square!)"},
              {"--author", "NAME", "Who prepared the problem"},
              {"--license", "NAME", std::string(license_choices)},
              {"--time-limit", "SECONDS", "Per case (default: 1)"},
              {"--memory-limit", "MIB", "Per case (default: 256)"},
              {"--statement", "FILE", "Your own statement as a PDF, for cms, domjudge and polygon"},
              {"--force", "", "Replace a file, or a folder that holds only an earlier package"},
          },
      .examples =
          {
              {"fillsquare export tests --format domjudge --out lights.zip",
               "A zip for DOMjudge to import"},
              {"fillsquare export tests --format kattis --out lights --author 'Your Name' "
               "--license cc0",
               "A folder that verifyproblem accepts"},
          },
      .run = run_export,
  };
}

}  // namespace fillsquare::cli
