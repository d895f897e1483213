// fillsquare check: verdicts on one submitted output, or on a set of them.

#include "cli/options/round_options.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/verdicts.hpp"
#include "fillsquare/solve.hpp"
#include "fillsquare/text.hpp"
#include "judge/drawing.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"
#include "text/read.hpp"
#include "validate/outputs.hpp"

namespace fillsquare::cli {
namespace {

/// Whether input and output were given in the wrong order. Dots alone could be either, so this
/// needs an X in the input or a * in the output.
bool are_swapped(const TypedFile& input, const TypedFile& output) {
  try {
    const Board board = parse_board(output.bytes);
    const auto [answers, fault] = read_answers(own_dialect(), {{board}}, input.bytes);
    return !fault && answers[0].touches.value() + board.count() > 0;
  } catch (const BadInput&) {
    return false;
  }
}

[[noreturn]] void refuse_swapped(const Arguments& arguments, std::string_view evidence) {
  throw Error(fmt::format("the arguments are swapped: {}; try fillsquare check {} {}", evidence,
                          printable(shell_word(*arguments.text("OUTPUT"))),
                          printable(shell_word(*arguments.text("INPUT")))));
}

int check_one(const Arguments& arguments, const Dialect& dialect, const TypedFile& input) {
  const std::string input_path = *arguments.text("INPUT");
  const std::string output_path = *arguments.text("OUTPUT");
  const TypedFile output = read_typed_file(output_path, "an output", dialect.max_bytes);
  if (dialect.is_own() && are_swapped(input, output)) {
    refuse_swapped(arguments,
                   fmt::format("{} is an output and {} a board", input.source, output.source));
  }
  const Input boards = read_input(dialect, input.bytes, input.source);
  require_answers(dialect, boards, [&] { return input.source; });
  const Attempt attempt = check_output(dialect, boards, output.bytes);
  const Judgement& judgement = attempt.judgement;

  VerdictPrinter printer(arguments, Shown::all);
  printer.add(input_path == "-" ? "stdin" : std::filesystem::path(input_path).stem().native(),
              judgement);
  if (!printer.json() && judgement.verdict == Verdict::wrong_answer) {
    print("\n{}", draw_attempt(attempt, in_red));
  }
  return printer.exit_status();
}

bool has_inputs(const TestSet& set) {
  for (std::size_t i = 0; i < set.size(); ++i) {
    if (set.has(i, Role::input)) return true;
  }
  return false;
}

constexpr std::string_view both_forms =
    "give two files or two folders; a zip or JSON Lines may stand for a folder";

SharedSet open_outputs(const std::string& path, const TestSet& set, int threads) {
  const Listing listing = {Role::answer, set.path, threads};
  if (is_folder(path)) return open_set(path, listing);
  const auto mismatch = [&](std::string_view cause) {
    return Error(fmt::format("{} is a set, but {} {}; {}", shown(set.path), printable(path), cause,
                             both_forms));
  };
  std::error_code error;
  if (path != "-" && !std::filesystem::exists(path, error) && !error)
    throw mismatch("does not exist");
  OpenFile file(path);
  if (!file.is_zip() && !file.is_json() && !file.text().empty())
    throw mismatch("has no JSON object on its first line and is no zip");
  return open_set(std::move(file), listing);
}

int check_set(const Arguments& arguments, const Settings& settings, const TestSet& set) {
  const int threads = arguments.threads();
  const std::string outputs_path = *arguments.text("OUTPUT");
  const SharedSet files = open_outputs(outputs_path, set, threads);
  if (!has_inputs(set)) {
    if (has_inputs(*files))
      refuse_swapped(arguments, fmt::format("the boards are in {}", printable(outputs_path)));
    if (set.size() == 0) throw Error(no_cases_message(set));
    throw Error(fmt::format("{} has no input file; see fillsquare verify", shown(set.path)));
  }
  const Round tests = noted_round(set, settings);
  require_scorable(tests);
  const Outputs outputs(tests, files);
  // A copy of someone else's set has no manifest to give it away, so its inputs have to.
  if (!set.is_ours(0) && set.has(0, Role::answer) && has_inputs(*files)) {
    throw Error(
        fmt::format("{} holds inputs too, so it may be a copy of the test set with the jury's "
                    "answers; give the solver an empty folder to write to",
                    printable(outputs_path)));
  }
  VerdictPrinter printer(arguments);
  ProgressBar bar;
  examine_in_order(
      set.size(), bar.options(threads),
      [&](std::size_t i) { return tests.has(i) ? outputs.check(i).judgement : Judgement{}; },
      [&](std::size_t i, const Judgement& judgement) {
        if (!tests.has(i) || (judgement.verdict == Verdict::accepted && printer.counts_silently()))
          return;
        printer.add(set.name(i), judgement);
      });

  const std::vector<std::string> strays = outputs.strays();
  for (const std::string& file : strays) {
    printer.remark(fmt::format("stray file, not checked: {}", printable(file)));
  }
  for (const std::string& fault : files->faults) printer.remark("not checked: " + fault);
  printer.remark(printer.tally() +
                 (strays.empty() ? "" : "; " + counted(strays.size(), "stray file")));
  warn_if_faulty(set);
  return printer.exit_status();
}

int run_check(const Arguments& arguments) {
  const std::string input = *arguments.text("INPUT");
  const std::string output = *arguments.text("OUTPUT");
  const Settings settings = chosen_settings(arguments, input);
  if (input == "-" && output == "-") throw Error("only one of the two can be stdin");
  if (is_folder(input))
    return check_set(arguments, settings, *open_set(tests_path(input), {.skipped = output}));
  if (input == "-") prompt_for("a board");
  OpenFile file(input);
  if (file.holds_set())
    return check_set(arguments, settings,
                     *open_set(std::move(file), {.threads = arguments.threads()}));
  if (is_folder(output)) {
    throw Error(fmt::format("{} is a folder, but {} is not; {}", printable(output),
                            printable(input), both_forms));
  }
  const Dialect dialect = settings.dialect.value_or(own_dialect());
  return check_one(arguments, dialect,
                   {input == "-" ? "stdin" : printable(input), file.whole(dialect.max_bytes)});
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Judge a submitted output, or a folder of them",
          .options = {{"INPUT", "",
                       "A board (- is stdin), or a corpus: a folder, zip or JSON Lines", true},
                      {"OUTPUT", "",
                       "Its output (- is stdin), or a folder, zip or JSON Lines of outputs", true},
                      key_option(Key::dialect),
                      json_option(),
                      threads_option()},
          .examples = {{"fillsquare check 007.in mine.out", "Judge one output and draw its faults"},
                       {"./solver < 007.in | fillsquare check 007.in -", "Judge it from a pipe"},
                       {"fillsquare check corpus/demo outputs", "Judge outputs/001.out and so on"}},
          .run = run_check};
}

}  // namespace fillsquare::cli
