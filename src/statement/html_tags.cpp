#include "statement/html_tags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "external/regex.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

// Each list has a space before and after every name.
constexpr std::string_view inline_tags =
    " a abbr b big cite code del dfn em font i img ins kbd mark q s samp small span strike strong"
    " sub sup tt u var wbr ";
constexpr std::string_view block_tags =
    " blockquote br caption center col colgroup dd details div dl dt figcaption figure h1 h2 h3 h4"
    " h5 h6 hr li ol p pre section summary table tbody td tfoot th thead tr ul ";
constexpr std::string_view code_tags = " code kbd pre samp tt ";
constexpr std::string_view tags_without_end = " br col hr img wbr ";
constexpr std::string_view tags_with_optional_end =
    " colgroup dd dt li p tbody td tfoot th thead tr ";

bool is_tag_among(std::string_view names, std::string_view name) {
  return names.find(fmt::format(" {} ", name)) != names.npos;
}

}  // namespace

bool HtmlTag::breaks_prose() const { return is_tag_among(block_tags, name); }

std::optional<HtmlTag> leading_html_tag(std::string_view text) {
  Matches tag(R"re((?x) \A < (?<slash>/?) (?<name>[A-Za-z][\w-]*+)
                   (?: \s+ [A-Za-z][\w:-]*+ (?: \s*=\s* (?: "[^"]*" | '[^']*' | [^\s"'<>]+ ) )? )*
                   \s* /? > )re",
              text);
  if (!tag.next()) return {};
  return HtmlTag{tag.text(), lower_case(std::string(tag.text("name"))), !tag.text("slash").empty()};
}

void OpenHtmlTags::add(const HtmlTag& tag, std::size_t offset) {
  // A message shows only the start of a tag, which may hold a whole picture.
  constexpr std::size_t shown_bytes = 40;
  const std::string typed = printable(tag.text.substr(0, shown_bytes));
  if (!is_tag_among(inline_tags, tag.name) && !is_tag_among(block_tags, tag.name)) {
    if (tag.is_closing && !faults_.empty()) return;
    const std::string advice =
        tag.name.size() == 1 && !tag.is_closing
            ? fmt::format("write ${}$ for a variable, or &lt; for a <", tag.text.substr(1, 1))
            : "remove it, or write &lt; for its < to show it as text";
    faults_.emplace_back(
        offset, fmt::format("{} is not a tag that every format can show; {}", typed, advice));
    return;
  }
  constexpr const char* hidden =
      R"((?i)display\s*:\s*none|visibility\s*:\s*hidden|\shidden(?:=|\s*>|\s+\w+=))";
  if (Matches(hidden, tag.text).next()) {
    faults_.emplace_back(offset,
                         "hidden HTML would reach contestants; put it between <!-- and -->");
  }
  if (is_tag_among(tags_without_end, tag.name) || tag.text.ends_with("/>")) return;
  if (!tag.is_closing) {
    open_.emplace_back(tag.name, offset);
  } else if (is_open(tag.name)) {
    while (open_.back().first != tag.name) close_innermost();
    open_.pop_back();
  } else if (!is_tag_among(tags_with_optional_end, tag.name)) {
    faults_.emplace_back(offset, fmt::format("{} closes nothing; add <{}> before it, or remove it",
                                             typed, tag.name));
  }
}

void OpenHtmlTags::end_paragraph() {
  while (!open_.empty() && open_.back().first == "p") open_.pop_back();
}

std::vector<OpenHtmlTags::Fault> OpenHtmlTags::finish() {
  while (!open_.empty()) close_innermost();
  return std::move(faults_);
}

bool OpenHtmlTags::is_open(std::string_view name) const {
  return std::ranges::any_of(open_, [&](const auto& tag) { return tag.first == name; });
}

bool OpenHtmlTags::is_in_block() const {
  return std::ranges::any_of(open_,
                             [](const auto& tag) { return is_tag_among(block_tags, tag.first); });
}

bool OpenHtmlTags::is_in_code() const {
  return std::ranges::any_of(open_,
                             [](const auto& tag) { return is_tag_among(code_tags, tag.first); });
}

void OpenHtmlTags::close_innermost() {
  const auto& [name, offset] = open_.back();
  if (!is_tag_among(tags_with_optional_end, name)) {
    faults_.emplace_back(offset, fmt::format("<{0}> is never closed; add </{0}>, or write &lt; for "
                                             "its < to show it as text",
                                             name));
  }
  open_.pop_back();
}

}  // namespace fillsquare
