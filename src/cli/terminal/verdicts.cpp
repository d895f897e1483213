#include "cli/terminal/verdicts.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "cli/terminal/console.hpp"
#include "process/run.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {

void VerdictPrinter::add(std::string_view name, const Judgement& judgement, const Json& more) {
  if (judgement.verdict == Verdict::accepted) {
    add_passed(name, to_string(judgement.verdict), judgement.reason, more);
  } else {
    add_failed(name, to_string(judgement.verdict), judgement.reason, more);
  }
}

void VerdictPrinter::add_passed(std::string_view name, std::string_view verdict,
                                std::string_view reason, const Json& more) {
  ++cases_;
  ++passed_;
  passing_word_ = verdict;
  print_case(name, verdict, reason, true, more);
}

void VerdictPrinter::add_failed(std::string_view name, std::string_view verdict,
                                std::string_view reason, const Json& more) {
  ++cases_;
  ++failures_[std::string(verdict)];
  print_case(name, verdict, reason, false, more);
}

void VerdictPrinter::print_case(std::string_view name, std::string_view verdict,
                                std::string_view reason, bool passed, const Json& more) const {
  if (json()) {
    Json object = {{"name", printable(name)}, {"verdict", verdict}, {"reason", reason}};
    if (!more.empty()) object.update(more);
    write_result(object.dump() + "\n");
  } else if (!reason.empty() && (!passed || shown_ == Shown::all)) {
    print("{}  {}  {}\n", printable(name), coloured(passed ? Colour::green : Colour::red, verdict),
          reason);
  }
}

void VerdictPrinter::remark(std::string_view line) const {
  if (json()) {
    note(line);
  } else {
    print("{}\n", line);
  }
}

void VerdictPrinter::complain(std::string_view line) const {
  json() ? print_error(line) : remark(line);
}

void VerdictPrinter::fault(const std::string& line) const {
  complain(json() ? line : in_red("FAULT") + "  " + line);
}

std::string VerdictPrinter::tally() const {
  std::vector<std::pair<std::string, std::uint64_t>> counts(failures_.begin(), failures_.end());
  std::ranges::stable_sort(counts, std::greater{}, [](const auto& entry) { return entry.second; });
  if (passed_ > 0) counts.emplace(counts.begin(), passing_word_, passed_);
  std::string text = counted(cases_, "case");
  const char* separator = ":";
  for (const auto& [verdict, count] : counts) {
    text += fmt::format("{} {} {}", std::exchange(separator, ","), count, verdict);
  }
  return text;
}

void warn_if_faulty(const TestSet& set) {
  if (set.faults.empty()) return;
  note(fmt::format("warning: the test set is faulty ({}); see fillsquare verify {}",
                   set.faults.front(), path_word(set.path)));
}

void hint_at_dialect(const VerdictPrinter& printer, const Dialect& dialect, const Trial& failure) {
  if (failure.judgement.verdict != Verdict::presentation_error && !failure.run.output.empty())
    return;
  printer.remark(
      fmt::format("\nIt fails the very first case. If it was written for another judge's problem, "
                  "{} --dialect; "
                  "`fillsquare help dialects` lists them.",
                  dialect.is_own() ? "give that as" : "check the"));
}

void warn_of_restrictions(const Limits& limits) {
  for (const std::string& line : inherited_restrictions(limits)) note("warning: " + line);
}

int print_compile_error(const Arguments& arguments, const Build& build, const Json& more) {
  VerdictPrinter printer(arguments);
  const std::string words = printable_lines(build.errors);
  Json members = more;
  members["stderr"] = words;
  printer.add_failed(*arguments.text("SOURCE"), "CE", build.first_error(), members);
  if (!printer.json()) print("\n{}", words);
  return exit_wrong;
}

}  // namespace fillsquare::cli
