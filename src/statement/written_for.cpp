#include "statement/written_for.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "external/regex.hpp"
#include "statement/comments.hpp"
#include "support/errors.hpp"
#include "support/random.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// Matches the comment. Its group `words` is what follows "written for".
constexpr const char* written_for_pattern =
    R"(<!--\s*written\s+for\s+(?<words>sizes?\s[^\n]*?)\s*-->)";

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
  // A comment that was typed by hand may name the sizes alone.
  if (hash.empty()) return round.dialect.is_own() || round.dialect == round.set.dialect;
  // The tests remember how the dialect was spelled when they were made.
  return !round.dialect.is_own() &&
         (hash == short_hash(round.dialect) ||
          (round.dialect == round.set.dialect && hash == short_hash(round.set.dialect)));
}

/// What the comment's `words` describe that the round does not have; empty if they fit.
std::string difference(std::string_view words, const Round& round, const Sizes& sizes) {
  Matches parts(
      R"(sizes? +(?<sizes>.*?)(, dialect (?<hash>\w+), (?<boards>\d+) boards? to a test)?)", words);
  if (!parts.whole() || !names_sizes(parts.text("sizes"), sizes)) {
    return fmt::format("was written for sizes {}, but the problem has {}",
                       printable(parts.whole() ? parts.text("sizes") : words), sizes_phrase(sizes));
  }
  if (!names_dialect(parts.text("hash"), round))
    return "was written for another text of the input and output than the problem has";
  // Tests with fewer boards than the statement allows mislead nobody.
  const std::uint64_t boards = parse_decimal(parts.text("boards")).value_or(round.boards_per_test);
  if (boards >= round.boards_per_test) return "";
  return fmt::format("was written for {} to a test, but a test may have {}",
                     counted(boards, "board"), round.boards_per_test);
}

}  // namespace

std::string written_for(const Round& round, const Sizes& sizes) {
  const std::string dialect = fmt::format(", dialect {}, {} to a test", short_hash(round.dialect),
                                          counted(round.boards_per_test, "board"));
  return fmt::format("<!-- written for {}{} -->", sizes_phrase(sizes),
                     round.dialect.is_own() ? "" : dialect);
}

std::string without_written_for(std::string_view tex) {
  return replace_matches(written_for_pattern, tex, [](const Matches&) { return ""; });
}

std::vector<StatementFault> outdated_comments(const Statement& statement, const Round& round,
                                              const Sizes& sizes) {
  std::vector<StatementFault> faults;
  if (statement.kind == StatementKind::pdf) return faults;
  const std::string visible = with_blank_comments(statement.bytes, statement.kind);
  for (Matches comment(written_for_pattern, statement.bytes); comment.next();) {
    // In Markdown's code it is only an example.
    const bool is_shown = visible[comment.text().data() - statement.bytes.data()] != ' ';
    if (is_shown && statement.kind == StatementKind::markdown) continue;
    const std::string cause = difference(comment.text("words"), round, sizes);
    if (cause.empty()) continue;
    const auto line = std::count(statement.bytes.data(), comment.text().data(), '\n') + 1;
    faults.push_back({.kind = StatementFault::Kind::outdated,
                      .file = statement.file,
                      .line = static_cast<std::size_t>(line),
                      .cause = "the statement " + cause,
                      .comment = written_for(round, sizes)});
  }
  return faults;
}

}  // namespace fillsquare
