#include "statement/written_for.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "external/regex.hpp"
#include "statement/comments.hpp"
#include "statement/markers.hpp"
#include "statement/parts.hpp"
#include "support/errors.hpp"
#include "support/random.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// Matches the comment. Its group `words` is what follows "written for".
constexpr const char* written_for_pattern =
    R"((?i)<!--\s*written\s+for\s+(?<words>(?:sizes?\s|squares|rectangles)[^\n]*?)\s*-->)";

/// A hash of the dialect's keys as they are spelled, short enough to be typed.
std::string short_hash(const Dialect& dialect) {
  return fmt::format("{:04x}", derive(0, dialect.keys) & 0xFFFF);
}

bool names_sizes(std::string_view text, const Sizes& sizes) try {
  // A range with gaps may be described by its ends.
  const Sizes named = parse_sizes(text);
  return named == sizes || named == range_of(sizes);
} catch (const BadInput&) {
  return false;
}

bool names_dialect(std::string_view hash, const Round& round) {
  if (hash.empty()) return round.dialect.is_own();
  // The tests remember how the dialect was spelled when they were made.
  return !round.dialect.is_own() &&
         (hash == short_hash(round.dialect) ||
          (round.dialect == round.set.dialect && hash == short_hash(round.set.dialect)));
}

constexpr const char* other_text =
    "was written for another text of the input and output than the problem has";

/// "squares" if a statement of these sizes speaks of N, and "rectangles" if of R and C.
std::string_view shapes_word(const Round& round, const Sizes& sizes) {
  Dialect dialect = round.dialect;
  dialect.sizes = sizes;
  return has_one_side(dialect) ? "squares" : "rectangles";
}

bool names_bounds(std::string_view words) { return equals_in_any_case(words.substr(0, 4), "size"); }

/// What `difference` gives for a comment that names no sizes.
std::string difference_in_form(std::string_view words, const Round& round, const Sizes& sizes) {
  Matches parts(R"((?i)(?<shapes>\w+)(, dialect (?<hash>\w+))?)", words);
  if (!parts.whole() || !names_dialect(parts.text("hash"), round)) return other_text;
  if (equals_in_any_case(parts.text("shapes"), shapes_word(round, sizes))) return "";
  return fmt::format("was written for {}, but the problem has {}", parts.text("shapes"),
                     sizes_phrase(sizes));
}

/// What the comment's `words` describe that the round does not have; empty if they fit.
std::string difference(std::string_view words, const Round& round, const Sizes& sizes) {
  if (!names_bounds(words)) return difference_in_form(words, round, sizes);
  Matches parts(
      R"((?i)sizes? +(?<sizes>.*?)(, dialect (?<hash>\w+), (?<boards>\d+) boards? to a test)?)",
      words);
  if (!parts.whole() || !names_sizes(parts.text("sizes"), sizes)) {
    return fmt::format("was written for sizes {}, but the problem has {}",
                       printable(parts.whole() ? parts.text("sizes") : words), sizes_phrase(sizes));
  }
  if (!names_dialect(parts.text("hash"), round)) return other_text;
  // Tests with fewer boards than the statement allows mislead nobody.
  const std::uint64_t boards = parse_decimal(parts.text("boards")).value_or(round.boards_per_test);
  if (boards >= round.boards_per_test) return "";
  return fmt::format("was written for {} to a test, but a test may have {}",
                     counted(boards, "board"), round.boards_per_test);
}

std::size_t line_of(std::string_view part, std::string_view text) {
  return static_cast<std::size_t>(std::count(text.data(), part.data(), '\n') + 1);
}

/// The fault of a statement whose widest bounds, such as "3 \le N \le 15", do not fit the sizes. If
/// the round promises no sizes, the bounds need only hold those of its tests.
std::optional<StatementFault> wrong_bounds(const Statement& statement, std::string_view visible,
                                           const Round& round, const Sizes& sizes) {
  // Elsewhere N may be the rows alone, or the number of boards.
  const Dialect& dialect = round.dialect;
  if (sizes.empty() || !are_squares(sizes) || !dialect.size_line || dialect.both_sides ||
      dialect.boards != Dialect::Boards::one)
    return std::nullopt;
  constexpr const char* pattern =
      R"((?<least>\b\d\d?)(?:[\s$*_]*(?:\\leq?(?:slant)?|≤|⩽|<=)[\s$*_]*)[Nn][\s$*_]*)"
      R"((?:\\leq?(?:slant)?|≤|⩽|<=)[\s$*_]*(?<most>\d\d?)\b)";
  int least = max_size;
  int most = 0;
  std::size_t line = 0;
  for (Matches bounds(pattern, visible); bounds.next();) {
    least = std::min(least, std::stoi(std::string(bounds.text("least"))));
    if (const int high = std::stoi(std::string(bounds.text("most"))); high > most) {
      most = high;
      line = line_of(bounds.text(), visible);
    }
  }
  // Beside the round's own bounds, narrower ones are those of a subtask.
  Statement copy = statement;
  const bool has_marker =
      fill_marker(copy, MarkerKind::bounds, [](const StatementMarker&) { return ""; });
  const bool is_narrower = !has_marker && (least > sizes.front().rows || most < sizes.back().rows);
  const bool is_wider = !round.sizes.empty() && most > sizes.back().rows;
  if (line == 0 || (!is_narrower && !is_wider)) return std::nullopt;
  return StatementFault{
      .kind = StatementFault::Kind::outdated,
      .file = statement.file,
      .line = line,
      .cause =
          fmt::format("the statement has N from {} to {}, but the problem has {}; revise it or, "
                      "if that N is not the size, add the line {}",
                      least, most, sizes_phrase(sizes), written_for(round, sizes))};
}

}  // namespace

std::string written_for(const Round& round, const Sizes& sizes) {
  const std::string dialect = fmt::format(", dialect {}, {} to a test", short_hash(round.dialect),
                                          counted(round.boards_per_test, "board"));
  return fmt::format("<!-- written for {}{} -->", sizes_phrase(sizes),
                     round.dialect.is_own() ? "" : dialect);
}

std::string written_for_any_sizes(const Round& round, const Sizes& sizes) {
  return fmt::format("<!-- written for {}{} -->", shapes_word(round, sizes),
                     round.dialect.is_own() ? "" : ", dialect " + short_hash(round.dialect));
}

std::string without_written_for(std::string_view tex) {
  return replace_matches(written_for_pattern, tex, [](const Matches&) { return ""; });
}

std::vector<StatementFault> outdated_comments(const Statement& statement, const Round& round,
                                              const Sizes& sizes) {
  std::vector<StatementFault> faults;
  if (statement.kind == StatementKind::pdf) return faults;
  const std::string visible = with_blank_comments(statement.bytes, statement.kind);
  bool vouches_for_bounds = false;
  for (Matches comment(written_for_pattern, statement.bytes); comment.next();) {
    // In Markdown's code it is only an example.
    const bool is_shown = visible[comment.text().data() - statement.bytes.data()] != ' ';
    if (is_shown && statement.kind == StatementKind::markdown) continue;
    const bool has_bounds = names_bounds(comment.text("words"));
    vouches_for_bounds |= has_bounds;
    const std::string cause = difference(comment.text("words"), round, sizes);
    if (cause.empty()) continue;
    faults.push_back(
        {.kind = StatementFault::Kind::outdated,
         .file = statement.file,
         .line = line_of(comment.text(), statement.bytes),
         .cause = "the statement " + cause,
         .comment = has_bounds ? written_for(round, sizes) : written_for_any_sizes(round, sizes)});
  }
  if (auto fault =
          vouches_for_bounds ? std::nullopt : wrong_bounds(statement, visible, round, sizes))
    faults.push_back(std::move(*fault));
  return faults;
}

}  // namespace fillsquare
