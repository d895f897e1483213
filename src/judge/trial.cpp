#include "judge/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <deque>

#include "support/words.hpp"

namespace fillsquare {
namespace {

/// The last three lines of stderr, joined into one. The stack frames that end a trace of Java or
/// Node say little, and are skipped.
std::string last_words(std::string_view errors) {
  // About two lines of a terminal.
  constexpr std::size_t most = 200;
  constexpr std::string_view blank = " \t\r\n";
  std::string words;
  for (int lines = 0; lines < 3;) {
    errors = errors.substr(0, errors.find_last_not_of(blank) + 1);
    if (errors.empty()) break;
    std::string_view line = errors.substr(errors.rfind('\n') + 1);
    errors.remove_suffix(line.size());
    if (line.starts_with("\tat ") || line.starts_with("    at ")) continue;
    line.remove_prefix(line.find_first_not_of(blank));
    if (lines++ == 0) {
      words = line.size() > most ? fmt::format("...{}", line.substr(line.size() - most)) : line;
    } else if (words.size() + line.size() <= most) {
      words = fmt::format("{} | {}", line, words);
    } else {
      break;
    }
  }
  return printable(words);
}

/// A phrase that a runtime prints on stderr, with its explanation for a contestant.
struct KnownCrash {
  std::string_view words;
  std::string_view cause;
};

constexpr std::array<KnownCrash, 4> known_crashes = {{
    {"ReferenceError: readline is not defined",
     "readline() is CodinGame's, and plain Node has none; read stdin with "
     "require('fs').readFileSync(0, 'utf8')"},
    {"ReferenceError: print is not defined",
     "print() is CodinGame's, and plain Node has none; use console.log()"},
    {"java.lang.StackOverflowError", "Java's stack overflowed (its size is set by java -Xss)"},
    {"Maximum call stack size exceeded",
     "Node's stack overflowed (its size is set by node --stack-size)"},
}};

/// The SUMMARY line of a sanitizer's report, or empty. It says more than the report's last lines,
/// which are only a legend.
std::string_view sanitizer_summary(std::string_view errors) {
  const std::size_t start = errors.rfind("SUMMARY: ");
  if (start == errors.npos) return "";
  const std::string_view line = errors.substr(start, errors.find('\n', start) - start);
  return line.find("Sanitizer") == line.npos ? "" : line;
}

std::string crash_cause(std::string_view errors) {
  for (const auto& [words, cause] : known_crashes) {
    if (errors.find(words) != errors.npos) return std::string(cause);
  }
  if (const auto line = sanitizer_summary(errors); !line.empty()) return printable(line);
  const std::string words = last_words(errors);
  return words.empty() ? "" : "stderr ends: " + words;
}

/// The flag that may cure an MLE of Java or Node, or empty. These runtimes size their heap by the
/// machine's memory, and collect no garbage until it is full.
std::string heap_advice(const Run& run, const Limits& limits) {
  const std::string_view name = run.largest.data();
  const std::uint64_t heap = std::max<std::uint64_t>(limits.memory_mib / 2, 8);
  const std::string flag = name == "java"   ? fmt::format("java -Xmx{}m", heap)
                           : name == "node" ? fmt::format("node --max-old-space-size={}", heap)
                                            : "";
  if (flag.empty()) return "";
  return fmt::format("; that may be uncollected garbage, which {} would collect", flag);
}

/// What the sandbox probably refused, judging by the run's signal and stderr. Empty if nothing
/// points to the sandbox.
std::string_view sandbox_refusal(const Run& run) {
  const auto says = [&](std::string_view words) { return run.errors.find(words) != words.npos; };
  if (run.ending == Ending::signalled && run.code == SIGSYS) return "that kind of system call";
  const std::array refusals = {"Permission denied",        "permission denied",
                               "Operation not permitted",  "Function not implemented",
                               "function not implemented", "AccessDeniedException",
                               "UnauthorizedAccess"};
  if (std::ranges::none_of(refusals, says)) return "";
  return says("SemLock") ? "the shared memory that multiprocessing needs"
                         : "files outside its own folder, sockets or unusual system calls";
}

Judgement verdict_on_failed(const Run& run, const ProgramSettings& program) {
  const Limits& limits = program.limits;
  std::string ending = ending_text(run, limits);
  switch (run.ending) {
    case Ending::over_cpu:
    case Ending::over_wall:
      return {Verdict::time_limit, ending};
    case Ending::over_memory:
      return {Verdict::memory_limit, ending + heap_advice(run, limits)};
    case Ending::over_output:
    case Ending::over_files:
      return {Verdict::output_limit, ending};
    default:
      break;
  }
  for (const std::string_view words :
       {"OutOfMemoryError: Java heap space", "JavaScript heap out of memory"}) {
    if (run.errors.find(words) != std::string::npos)
      return {Verdict::memory_limit, "its heap is full"};
  }
  if (const std::string_view refused = program.sandboxed ? sandbox_refusal(run) : "";
      !refused.empty())
    ending += fmt::format("; the sandbox does not allow {}", refused);
  const std::string cause = run.ending == Ending::over_processes ? "" : crash_cause(run.errors);
  return {Verdict::runtime_error, cause.empty() ? ending : ending + "; " + cause};
}

/// Judges the output as `check_output` does, unless the run passed a limit or ended badly.
Trial judge_run(const Dialect& dialect, Input input, Run run, const Program& program,
                std::size_t jobs) {
  // A stack trace names each source by its path in the build cache.
  if (!program.build_folder.empty())
    run.errors = replaced(std::move(run.errors), program.build_folder + '/', "");
  // We chose the heap flags for a program that we built, so `heap_advice` must not suggest any.
  if (program.from_source) run.largest = {};
  Attempt attempt =
      run.succeeded() ? check_output(dialect, std::move(input), run.output, static_cast<int>(jobs))
                      : failed_attempt(dialect, std::move(input), verdict_on_failed(run, program));
  std::string& errors = run.errors;
  if (const auto summary = sanitizer_summary(errors); !summary.empty()) {
    errors.resize(summary.data() + summary.size() - errors.data());
  }
  errors.erase(0, errors.size() - std::min(errors.size(), shown_stderr_bytes));
  return {std::move(attempt), std::move(run)};
}

}  // namespace

Trial Solver::try_alone(Input input) {
  std::optional<Input> next = std::move(input);
  std::optional<Trial> result;
  try_inputs([&] { return std::exchange(next, std::nullopt); },
             [&](Trial& trial) {
               result = std::move(trial);
               return true;
             });
  return std::move(result).value();
}

void try_programs(ProcessPool& pool, const Dialect& dialect,
                  const std::function<std::optional<ProgramAndInput>()>& next,
                  const TakeTrial& deliver) {
  struct Started {
    ProgramAndInput what;
    bool shares_folder;
  };
  std::deque<Started> started;
  const auto next_task = [&]() -> std::optional<Task> {
    std::optional<ProgramAndInput> what = next();
    if (!what) return std::nullopt;
    Task task = {what->first, input_text(dialect, what->second)};
    started.push_back(
        {std::move(*what), pool.jobs() > 1 && task.program->work_folder == WorkFolder::callers});
    return task;
  };
  pool.run_all(next_task, [&](Run& run) {
    auto& [program, input] = started.front().what;
    Trial trial = judge_run(dialect, std::move(input), std::move(run), *program, pool.jobs());
    if (!trial.passed() && started.front().shares_folder) {
      trial = ProgramSolver(pool, program, dialect).try_alone(std::move(trial.input));
      if (trial.passed()) pool.use_one_job();
    }
    started.pop_front();
    return deliver(trial);
  });
}

void ProgramSolver::try_inputs(const NextInput& next, const TakeTrial& deliver) {
  const auto with_program = [&] {
    std::optional<Input> input = next();
    return input ? std::optional(ProgramAndInput(program_, std::move(*input))) : std::nullopt;
  };
  try_programs(pool_, dialect, with_program, deliver);
}

Trial ProgramSolver::try_alone(Input input) {
  Run run = pool_.run_one({program_, input_text(dialect, input)});
  return judge_run(dialect, std::move(input), std::move(run), *program_, pool_.jobs());
}

bool ends_alike(const Trial& one, const Trial& other) {
  // In a run of several boards, the same mistake gives WA or PE depending on the sizes of the
  // boards around it. So those two verdicts count as alike.
  const auto is_bad_answer = [](const Trial& trial) {
    return trial.input.size() > 1 && !trial.passed() && trial.run.succeeded();
  };
  if (is_bad_answer(one) && is_bad_answer(other)) return true;
  if (one.judgement.verdict != other.judgement.verdict) return false;
  return one.judgement.verdict != Verdict::runtime_error ||
         (one.run.ending == other.run.ending && one.run.code == other.run.code);
}

}  // namespace fillsquare
