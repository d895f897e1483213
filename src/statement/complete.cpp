#include "statement/complete.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "external/regex.hpp"
#include "statement/comments.hpp"
#include "statement/markdown_scan.hpp"
#include "statement/markers.hpp"
#include "statement/own_text.hpp"
#include "statement/written_for.hpp"
#include "support/markup.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// `markdown` with `prefix` before the label of each of its footnotes and links, so that it can be
/// pasted into a text that has the same labels.
std::string with_own_labels(const std::string& markdown, std::string_view prefix) {
  const ScannedMarkdown scanned = scan_markdown(markdown);
  std::set<std::string> links;
  for (Matches definition(R"((?m)^ {0,3}\[(?<label>[^\]^][^\]]*)\]:)", scanned.prose);
       definition.next();)
    links.insert(lower_case(std::string(definition.text("label"))));
  std::string result;
  std::size_t done = 0;
  const auto insert = [&](std::size_t offset, std::string_view text) {
    result.append(markdown, done, offset - done).append(text);
    done = offset;
  };
  for (Matches match(R"(\[(?<label>[^\[\]]+)\])", scanned.prose); match.next();) {
    const std::string_view label = match.text("label");
    const std::size_t start = scanned.offset_of(label);
    const std::size_t end = start + label.size() + 1;
    const std::string_view after = std::string_view(markdown).substr(end);
    if (label.starts_with('^')) insert(start + 1, prefix);
    if (!links.contains(lower_case(std::string(label)))) continue;
    const std::string own_label = std::string(prefix).append(label);
    const bool is_defined_here =
        after.starts_with(':') && (start < 2 || markdown[start - 2] == '\n');
    if (is_defined_here || (start >= 2 && markdown[start - 2] == ']')) {
      insert(start, prefix);
    } else if (after.starts_with("[]")) {
      insert(end + 1, own_label);
    } else if (!after.starts_with('[') && !after.starts_with('(')) {
      insert(end, "[" + own_label + "]");
    }
  }
  return result.append(markdown, done);
}

/// Whether the setter has given the part at `marker` a heading: one right above it, or one that
/// has any of the `words`.
bool has_own_heading(const StatementMarker& marker, std::vector<std::string> words) {
  for (std::string& word : words) word = Matches::literal(word);
  return marker.starts_section ||
         Matches(fmt::format("(?i){}", fmt::join(words, "|")), marker.section).next();
}

void fill_bounds(Statement& statement, const Problem& problem) {
  fill_marker(statement, MarkerKind::bounds, [&](const StatementMarker&) {
    return bounds_text(problem.sizes, problem.dialect, Markup::tex);
  });
  fill_marker(statement, MarkerKind::boards,
              [&](const StatementMarker&) { return std::to_string(problem.boards_per_test); });
}

class Completer {
 public:
  Completer(const Statement& statement, const Problem& problem, SamplesShown shown)
      : result_{statement, phrases_in(statement.language)}, problem_(problem), shown_(shown) {}

  CompleteStatement complete(std::span<const Explanation> explanations) {
    Statement& statement = result_.statement;
    for (const Explanation& each : explanations) take(each);
    if (statement.kind == StatementKind::tex) {
      statement.bytes = without_written_for(without_comments(statement.bytes, statement.kind));
    } else {
      fill_samples();
    }
    const bool has_points =
        fill_marker(statement, MarkerKind::subtasks, std::bind_front(&Completer::points_at, this));
    result_.lacks_points = !has_points && !problem_.subtasks.empty();
    fill_bounds(statement, problem_);
    return std::move(result_);
  }

 private:
  void take(const Explanation& explanation) {
    const auto sample = std::ranges::find(problem_.samples, explanation.sample, &TestFiles::name);
    if (sample == problem_.samples.end() || explanation.text.language != result_.statement.language)
      return;
    const std::size_t index = sample - problem_.samples.begin();
    Statement text = explanation.text;
    fill_bounds(text, problem_);
    text.bytes = with_own_labels(without_comments(text.bytes, text.kind),
                                 fmt::format("sample{}-", index + 1));
    text.bytes.erase(0, text.bytes.find_first_not_of("\r\n"));
    text.bytes.erase(text.bytes.find_last_not_of(" \r\n") + 1);
    if (text.bytes.empty()) return;
    text.bytes += '\n';
    result_.statement.pictures.insert(text.pictures.begin(), text.pictures.end());
    result_.explanations.emplace(index, std::move(text));
  }

  [[nodiscard]] std::string points_at(const StatementMarker& marker) const {
    const Markup markup =
        result_.statement.kind == StatementKind::tex ? Markup::tex : Markup::markdown;
    const Phrases& phrases = result_.phrases;
    if (!marker.headings.empty()) {
      // With the setter's headings the table has no word of ours, so it suits any language.
      std::vector<std::string> headings = marker.headings;
      headings.resize(3);
      return points_text(
          problem_, {.subtask = headings[0], .points = headings[1], .sizes = headings[2]}, markup);
    }
    const std::string table = points_text(problem_, phrases, markup);
    const bool needs_heading =
        !table.empty() && !has_own_heading(marker, {phrases.scoring, phrases.subtask,
                                                    phrases.points, "scor", "subtask", "grading"});
    return needs_heading ? heading_text(phrases.scoring, markup) + table : table;
  }

  void take_headings(const std::vector<std::string>& headings) {
    Phrases& phrases = result_.phrases;
    if (headings.size() < 2) return;
    phrases.input = headings[0];
    phrases.output = headings[1];
    if (headings.size() > 2) phrases.explanation = headings[2] + " {}";
  }

  /// The filter knows a block of a sample by its class.
  [[nodiscard]] std::string sample_block(const std::string& lines) const {
    std::string block = markdown_block(lines);
    return shown_ == SamplesShown::in_document ? block.insert(block.find('\n'), "sample") : block;
  }

  /// Within a section of the setter's, the labels are bold lines and not headings.
  [[nodiscard]] std::string samples_text(bool is_in_section, bool has_blocks = true) const {
    const Phrases& phrases = result_.phrases;
    const auto label = [&](const std::string& words) {
      return is_in_section ? fmt::format("**{}**\n\n", words)
                           : heading_text(words, Markup::markdown);
    };
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < problem_.samples.size(); ++i) {
      const TestFiles& sample = problem_.samples[i];
      if (has_blocks) {
        parts.push_back(label(sample_label(problem_, phrases.input, i)) +
                        sample_block(sample.input));
        parts.push_back(label(sample_label(problem_, phrases.output, i)) +
                        sample_block(sample.answer));
      }
      if (result_.explanations.contains(i))
        parts.push_back(label(explanation_heading(phrases, i)) + result_.explanations.at(i).bytes);
    }
    return fmt::to_string(fmt::join(parts, "\n"));
  }

  void fill_samples() {
    Statement& statement = result_.statement;
    const auto samples_at = [&](const StatementMarker& marker) {
      take_headings(marker.headings);
      if (shown_ == SamplesShown::elsewhere) return std::string();
      return samples_text(has_own_heading(marker, {result_.phrases.sample, "sample", "example"}));
    };
    const bool has_marker = fill_marker(statement, MarkerKind::samples, samples_at);
    if (has_marker || shown_ == SamplesShown::elsewhere) return;
    const std::string visible = without_comments(statement.bytes, statement.kind);
    const bool is_typed_out = std::ranges::all_of(problem_.samples, [&](const TestFiles& sample) {
      return visible.find(sample.input) != visible.npos;
    });
    result_.lacks_sample =
        !is_typed_out && !problem_.has_own_samples && shown_ == SamplesShown::in_markdown;
    const std::string rest =
        result_.lacks_sample ? ""
                             : samples_text(/*is_in_section=*/false, /*has_blocks=*/!is_typed_out);
    if (!rest.empty()) statement.bytes += "\n\n" + rest;
  }

  CompleteStatement result_;
  const Problem& problem_;
  SamplesShown shown_;
};

}  // namespace

CompleteStatement complete_statement(const Statement& statement, const Problem& problem,
                                     std::span<const Explanation> explanations,
                                     SamplesShown shown) {
  return Completer(statement, problem, shown).complete(explanations);
}

std::string explanation_heading(const Phrases& phrases, std::size_t index) {
  // The heading may be the setter's text, and so is no format string.
  std::string heading = phrases.explanation;
  return heading.replace(heading.rfind("{}"), 2, std::to_string(index + 1));
}

std::string statement_document(Statement statement, StatementKind kind, const Problem& problem,
                               const Converter& converter, bool has_limits) {
  if (kind == StatementKind::html) {
    return converted_page(problem, statement.language, converter.html(statement), Markup::html,
                          has_limits);
  }
  statement.bytes = converted_page(problem, statement.language, converter.tex(statement),
                                   Markup::tex, has_limits);
  return converter.pdf(statement);
}

}  // namespace fillsquare
