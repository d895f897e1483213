#include "statement/stars.hpp"

#include <algorithm>
#include <cctype>

#include "external/regex.hpp"

namespace fillsquare {
namespace {

/// Stars that may open or close emphasis.
struct StarRun {
  std::string_view text;
  /// The bytes on either side of it.
  unsigned char before;
  unsigned char after;
  /// How many of its stars have no partner yet.
  std::size_t unpaired = text.size();

  static bool is_gap(unsigned char byte) { return std::isspace(byte) != 0 || byte == masked_block; }
  static bool is_operand(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == masked_word;
  }

  /// Whether it stands as in N*N, 2**N or (N+1)*(N+1).
  [[nodiscard]] bool may_be_operator() const {
    return (is_operand(before) || before == ')' || before == ']') &&
           (is_operand(after) || after == '(');
  }
  [[nodiscard]] bool may_open() const { return !is_gap(after) && !is_operand(before); }
  [[nodiscard]] bool may_close() const { return !is_gap(before) && !is_operand(after); }

  void pair_with(StarRun& other) {
    const std::size_t count = std::min(unpaired, other.unpaired);
    unpaired -= count;
    other.unpaired -= count;
  }
};

/// Pairs the runs of one paragraph. Those that may be operators are paired last, and only where
/// emphasis has no other end, as in "the *i*th row".
void pair_star_runs(std::vector<StarRun>& runs) {
  std::vector<StarRun*> open;
  for (StarRun& run : runs) {
    if (run.may_be_operator()) continue;
    while (run.may_close() && run.unpaired > 0 && !open.empty()) {
      run.pair_with(*open.back());
      if (open.back()->unpaired == 0) open.pop_back();
    }
    if (run.may_open() && run.unpaired == run.text.size()) open.push_back(&run);
  }
  for (std::size_t i = 0; i + 1 < runs.size(); ++i) {
    StarRun& run = runs[i];
    StarRun& next = runs[i + 1];
    if (run.unpaired != next.unpaired || next.unpaired != next.text.size()) continue;
    const std::string_view between(run.text.end(), next.text.begin());
    // Bold letters within a word, as in un**lit**, are no powers.
    const bool is_bold_in_word = run.text.size() > 1 && Matches(R"(\p{L}+)", between).whole();
    if (is_bold_in_word || (next.may_be_operator() && std::ranges::count(open, &run) > 0))
      run.pair_with(next);
  }
}

// The alternatives are tried in this order.
constexpr const char* star_pattern = R"re((?xm)
  (?<pause> \n (?=[\ \t>]*$) | \x01+ ) |
  (?<rule> (?<=\A|\n\n) \ {0,3} (?:\*[\ \t]*){3,} $ ) |
  (?<item> ^[\ \t>]* (?:[-+*]|\d+[.)]) [\ \t]+ ) |
  (?<cells> (?<![\p{L}\p{N}.,!?\x02]["'“‘„«]) (?<=["'“‘„«]) \.*\*[*.]*+ (?=["'”’“»]) |
            (?<![^\s(\[|\x01]) \.*\*[*.]*+ (?=[,;:!?]?(?:[\s)\]|\x01]|\z)) ) |
  (?<run> \*+ ) )re";

}  // namespace

std::vector<LiteralStars> literal_stars(const ScannedMarkdown& scanned) {
  const std::string& prose = scanned.prose;
  std::vector<LiteralStars> literal;
  std::vector<StarRun> runs;
  const auto end_paragraph = [&] {
    pair_star_runs(runs);
    for (const StarRun& run : runs) {
      if (run.unpaired == run.text.size()) literal.push_back({run.text, false});
    }
    runs.clear();
  };
  for (Matches match(star_pattern, prose); match.next();) {
    const std::string_view text = match.text();
    const std::size_t begin = scanned.offset_of(text);
    const std::size_t end = begin + text.size();
    if (!match.text("cells").empty()) {
      // Two bytes may be a star and a full stop, so it takes three to make a row.
      literal.push_back({text, text.size() >= 3});
    } else if (!match.text("run").empty()) {
      runs.push_back({text, static_cast<unsigned char>(begin == 0 ? '\n' : prose[begin - 1]),
                      static_cast<unsigned char>(end == prose.size() ? '\n' : prose[end])});
    } else {
      end_paragraph();
    }
  }
  end_paragraph();
  return literal;
}

}  // namespace fillsquare
