#include "report/page.hpp"

#include <fmt/format.h>

#include "embedded/page_files.hpp"
#include "external/templates.hpp"
#include "fillsquare/version.hpp"
#include "report/sections.hpp"
#include "support/markup.hpp"
#include "support/words.hpp"

namespace fillsquare::report {
namespace {

/// In a template, a backslash at the end of a line joins the next one to it, less its indent.
std::string template_text(std::string_view file_name) {
  std::string text(embedded::page_files(file_name));
  for (std::size_t at = 0; (at = text.find("\\\n", at)) != text.npos;) {
    text.erase(at, text.find_first_not_of(' ', at + 2) - at);
  }
  return text;
}

}  // namespace

std::string page(const Round& round, const Statistics& statistics, const Commands& commands) {
  Json values = page_values(round, statistics, commands);
  values["version"] = version();
  for (const std::string name : {"report.css", "cases.css", "play.js", "browse.js", "frames.js"})
    values[name.substr(0, name.find('.'))] = embedded::page_files(name);
  std::map<std::string, std::string> parts;
  for (const std::string name : {"verdict", "preview", "subtasks", "solutions", "advice", "recipe",
                                 "plot", "row", "solvers", "cards"})
    parts[name + "-part"] = template_text(name + ".html");
  return render(template_text("report.html"), values, xml_text, parts);
}

}  // namespace fillsquare::report
