#include "cli/terminal/verdicts.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "cli/terminal/console.hpp"
#include "process/inheritance.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {

Option json_option() {
  return {"--json", "", "Print one JSON object per case, with name, verdict and reason"};
}

void VerdictPrinter::add(std::string_view name, const Judgement& judgement,
                         std::string_view more_json) {
  add(name, to_string(judgement.verdict), judgement.reason, more_json);
}

void VerdictPrinter::add(std::string_view name, std::string_view verdict, std::string_view reason,
                         std::string_view more_json) {
  const bool passes = verdict == "AC" || verdict == "OK";
  ++cases_;
  if (!passes) {
    ++failures_[std::string(verdict)];
  } else if (passed_++ == 0) {
    passing_word_ = verdict;
  }
  if (json()) {
    print("{{\"name\":{},\"verdict\":\"{}\",\"reason\":{}{}{}}}\n", json_string(printable(name)),
          verdict, json_string(reason), more_json.empty() ? "" : ",", more_json);
  } else if (!reason.empty() && (!passes || shown_ == Shown::all)) {
    print("{}  {}  {}\n", printable(name), coloured(passes ? Colour::green : Colour::red, verdict),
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

void warn_if_faulty(const Corpus& corpus) {
  if (corpus.faults().empty()) return;
  note(fmt::format("warning: the test set is faulty ({}); see fillsquare verify {}",
                   corpus.faults().front(), path_word(corpus.path())));
}

void warn_of_restrictions(const Limits& limits) {
  for (const std::string& line : inherited_restrictions(limits)) note("warning: " + line);
}

int print_compile_error(const Arguments& arguments, const Build& build,
                        std::string_view more_json) {
  VerdictPrinter printer(arguments);
  const std::string words = printable_lines(build.errors);
  printer.add(*arguments.text("SOURCE"), "CE", build.first_error(),
              fmt::format(R"({}"stderr":{})", more_json, json_string(words)));
  if (!printer.json()) print("\n{}", words);
  return exit_wrong;
}

std::string cpu_text(const RunFigures& figures) {
  return fmt::format("{:.3f} s", figures.cpu_seconds);
}

std::string memory_text(const RunFigures& figures) {
  return fmt::format("{:.1f} MiB", static_cast<double>(figures.peak_kib) / 1024);
}

std::string json_string(std::string_view printable_text) {
  std::string text = "\"";
  for (const char letter : printable_text) {
    if (static_cast<unsigned char>(letter) < 0x20) {
      text += fmt::format("\\u{:04x}", int{letter});
      continue;
    }
    if (letter == '"' || letter == '\\') text += '\\';
    text += letter;
  }
  return text + '"';
}

}  // namespace fillsquare::cli
