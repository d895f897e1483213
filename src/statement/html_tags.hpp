// The HTML that a Markdown statement may hold: the tags that every format can show.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fillsquare {

struct HtmlTag {
  /// All of it, from < to >.
  std::string_view text;
  /// In lower case.
  std::string name;
  bool is_closing = false;

  /// Whether it starts or ends a block or a line, as <td> and <br> do, and <b> does not.
  [[nodiscard]] bool breaks_prose() const;
};

/// The tag with which `text` starts. Empty if it starts with something else, such as "<N, so".
[[nodiscard]] std::optional<HtmlTag> leading_html_tag(std::string_view text);

/// Follows the tags of a text, and collects those that are unknown, hidden or unbalanced.
class OpenHtmlTags {
 public:
  /// The offset of a tag in the text, and what is wrong with it.
  using Fault = std::pair<std::size_t, std::string>;

  void add(const HtmlTag& tag, std::size_t offset);
  /// An empty line ends a <p>.
  void end_paragraph();
  /// Call this at the end of the text. Returns all faults.
  [[nodiscard]] std::vector<Fault> finish();

  [[nodiscard]] bool is_open(std::string_view name) const;
  /// Whether a tag such as <table> is open.
  [[nodiscard]] bool is_in_block() const;
  /// Whether a tag such as <code> or <pre> is open, whose text is not Markdown.
  [[nodiscard]] bool is_in_code() const;

 private:
  void close_innermost();

  /// The name and the offset of each open tag, the outermost first.
  std::vector<std::pair<std::string, std::size_t>> open_;
  std::vector<Fault> faults_;
};

}  // namespace fillsquare
