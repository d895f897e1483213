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
  [[nodiscard]] bool may_open() const {
    const bool ends_phrase =
        std::string_view(",;:)/").find(static_cast<char>(after)) != std::string_view::npos;
    return !is_gap(after) && !ends_phrase && !is_operand(before);
  }
  [[nodiscard]] bool may_close() const { return !is_gap(before) && !is_operand(after); }

  void pair_with(StarRun& other) {
    const std::size_t count = std::min(unpaired, other.unpaired);
    unpaired -= count;
    other.unpaired -= count;
  }
};

std::string_view text_between(const StarRun& first, const StarRun& second) {
  return {first.text.end(), second.text.begin()};
}

/// Pairs the runs of a word that has just two, as in *i*th, row*s* or un**do**ne. Those of R*C*K
/// and 2**3**4 stay unpaired.
void pair_stars_within_words(std::vector<StarRun>& runs) {
  const auto shares_word_with_next = [&](std::size_t i) {
    return i + 1 < runs.size() &&
           std::ranges::none_of(text_between(runs[i], runs[i + 1]), StarRun::is_gap);
  };
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (!shares_word_with_next(i) || shares_word_with_next(i + 1) ||
        (i > 0 && shares_word_with_next(i - 1)))
      continue;
    StarRun& first = runs[i];
    StarRun& second = runs[i + 1];
    const bool is_pair = first.may_be_operator()
                             ? (first.text.size() > 1 || !second.may_be_operator()) &&
                                   Matches(R"(\p{L}+)", text_between(first, second)).whole()
                             : first.may_open() && second.may_be_operator();
    if (is_pair && first.text == second.text) first.pair_with(second);
  }
}

/// Pairs the runs of one paragraph. A run that may be an operator closes emphasis only if nothing
/// else does.
void pair_star_runs(std::vector<StarRun>& runs) {
  pair_stars_within_words(runs);
  std::vector<StarRun*> open;
  for (StarRun& run : runs) {
    if (run.may_be_operator()) continue;
    while (run.may_close() && run.unpaired > 0 && !open.empty()) {
      run.pair_with(*open.back());
      if (open.back()->unpaired == 0) open.pop_back();
    }
    if (run.may_open() && run.unpaired == run.text.size()) open.push_back(&run);
  }
  for (StarRun* const opening : open) {
    StarRun* const next = opening + 1;
    if (opening != &runs.back() && next->may_be_operator() && next->unpaired == opening->unpaired)
      opening->pair_with(*next);
  }
}

// A `pause` ends a paragraph or a cell of a table. A `rule` and an `item` are Markdown's own uses
// of stars. `cells` are stars and dots that stand between quotation marks, or as a word of their
// own. Any other `run` of stars may mark emphasis.
constexpr const char* star_pattern = R"re((?xm)
  (?<pause> \n (?=[\ \t>]*$) | \x01+ ) |
  (?<rule> (?<=\A|\n\n) \ {0,3} (?:\*[\ \t]*){3,} $ ) |
  (?<item> ^[\ \t>]* (?:[-+*]|\d+[.)]) [\ \t]+ ) |
  (?<cells> (?<![\p{L}\p{N}.,!?\x02]["'“‘„«]) (?<=["'“‘„«]) [.\ ]*\*[*.\ ]*+ (?=["'”’“»]) |
            (?<![^\s(\[|\x01]) \.*\*[*.]*+ (?=[,;:!?]?(?:[\s)\]|\x01]|\z)) ) |
  (?<run> \*+ ) )re";

}  // namespace

std::vector<LiteralStars> literal_stars(const ScannedMarkdown& scanned) {
  const std::string& prose = scanned.prose;
  std::vector<LiteralStars> literal;
  std::vector<StarRun> runs;
  // So many of `literal` belong to earlier paragraphs.
  std::size_t finished = 0;
  const auto end_paragraph = [&] {
    pair_star_runs(runs);
    std::vector<const char*> marks;
    for (const StarRun& run : runs) {
      if (run.unpaired == run.text.size()) {
        literal.push_back({run.text, false});
      } else {
        marks.push_back(run.text.data());
      }
    }
    for (; finished < literal.size(); ++finished) {
      const char* const place = literal[finished].text.data();
      literal[finished].is_amid_emphasis =
          !marks.empty() && marks.front() < place && place < marks.back();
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
