// A package as Polygon exports it, for the judges that import those.
#include <fmt/ranges.h>

#include <algorithm>

#include "export/package.hpp"
#include "external/regex.hpp"
#include "statement/tex_symbols.hpp"
#include "support/json.hpp"
#include "support/markup.hpp"

namespace fillsquare::packages::polygon {
namespace {

constexpr StatementPlace pdf_statement = {StatementKind::pdf, "statements/.pdf/{name}/problem.pdf"};

struct NumberedTest {
  const TestFiles* test;
  /// Its subtask's number; 0 for none.
  std::size_t group = 0;
  int points = 0;
  bool is_sample = false;
};

/// The tests in Polygon's order, with the samples first. Polygon takes no test twice, so a test
/// that equals a sample moves to the front and serves as both.
std::vector<NumberedTest> numbered_tests(const Problem& problem) {
  std::vector<NumberedTest> tests;
  for (std::size_t i = 0; i < problem.tests.size() && problem.groups.empty(); ++i)
    tests.push_back({&problem.tests[i]});
  for (std::size_t number = 0; const SubtaskTests& group : problem.groups) {
    ++number;
    for (const std::size_t i : group.own)
      tests.push_back({&problem.tests[i], number, i == group.own.back() ? group.points : 0});
  }
  for (std::ptrdiff_t place = 0; const TestFiles& sample : problem.samples) {
    const auto twin = std::ranges::find_if(
        tests, [&](const NumberedTest& each) { return each.test->input == sample.input; });
    if (twin == tests.end()) {
      tests.insert(tests.begin() + place, {&sample});
    } else {
      std::rotate(tests.begin() + place, twin, twin + 1);
    }
    tests[place++].is_sample = true;
  }
  return tests;
}

std::string groups_xml(const Problem& problem, bool has_group_zero) {
  if (problem.groups.empty()) return "";
  std::string xml = "      <groups>\n";
  if (has_group_zero)
    xml +=
        "        <group feedback-policy=\"complete\" name=\"0\" points=\"0\" "
        "points-policy=\"each-test\"/>\n";
  for (std::size_t number = 0; const SubtaskTests& group : problem.groups) {
    xml += fmt::format(
        "        <group feedback-policy=\"icpc\" name=\"{}\" points=\"{}\" "
        "points-policy=\"complete-group\">\n",
        ++number, group.points);
    if (!group.depends.empty()) xml += "          <dependencies>\n";
    for (const std::size_t earlier : group.depends)
      xml += fmt::format("            <dependency group=\"{}\"/>\n", earlier + 1);
    if (!group.depends.empty()) xml += "          </dependencies>\n";
    xml += "        </group>\n";
  }
  return xml + "      </groups>\n";
}

std::string solutions_xml(const Package& package, std::span<const std::string> paths) {
  static const std::map<std::string_view, std::string_view> types = {
      {"c", "c.gcc"},     {"c++", "cpp.g++17"},  {"python", "python.3"},
      {"java", "java11"}, {"c#", "csharp.mono"}, {"pascal", "pas.fpc"}};
  const ShippedSolution* main = nullptr;
  for (const ShippedSolution& solution : package.solutions) {
    if (solution.verdict == Verdict::accepted && solution.source.choices[0].empty())
      main = &solution;
  }
  std::string xml;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const ShippedSolution& solution = package.solutions[i];
    if (!solution.source.choices[0].empty()) continue;
    const std::string_view language = solution.source.language->name;
    const char* const tag =
        &solution == main                                       ? "main"
        : solution.verdict == Verdict::accepted                 ? "accepted"
        : solution.fails_only_by({Verdict::wrong_answer})       ? "wrong-answer"
        : solution.fails_only_by({Verdict::presentation_error}) ? "presentation-error"
        : solution.fails_only_by({Verdict::time_limit})         ? "time-limit-exceeded"
        : solution.fails_only_by({Verdict::memory_limit})       ? "memory-limit-exceeded"
                                                                : "rejected";
    xml += fmt::format(
        "      <solution tag=\"{}\">\n        <source path=\"solutions/{}\" type=\"{}\"/>\n      "
        "</solution>\n",
        tag, xml_text(paths[i]), types.contains(language) ? types.at(language) : language);
  }
  return xml;
}

std::string polygon_xml(const Problem& problem, const Package& package,
                        std::span<const NumberedTest> tests, std::span<const std::string> solutions,
                        std::span<const PlacedStatement> statements) {
  using fmt::arg;
  const Details& details = problem.details;
  std::string lines;
  for (const NumberedTest& test : tests) {
    lines += fmt::format("        <test method=\"manual\"{}{}/>\n",
                         test.is_sample ? " sample=\"true\"" : "",
                         problem.groups.empty()
                             ? ""
                             : fmt::format(R"( group="{}" points="{}")", test.group, test.points));
  }
  // pol2dom and CMS take the first name for the title, so the main language must stay first.
  std::string names;
  std::string files;
  for (const auto& [language, kind, path] : statements) {
    const std::string name =
        fmt::format("    <name language=\"{}\" value=\"{}\"/>\n", language_name(language),
                    xml_text(details.title_in(language)));
    if (names.find(name) == names.npos) names += name;
    files += fmt::format("    <statement language=\"{}\" type=\"application/{}\" path=\"{}\"/>\n",
                         language_name(language),
                         kind == StatementKind::tex ? R"(x-tex" charset="UTF-8)" : "pdf", path);
  }
  return fmt::format(
      fmt::runtime(package_asset("problem.xml")), arg("name", package.short_name),
      arg("names", names), arg("statements", files), arg("milliseconds", problem.milliseconds()),
      arg("bytes", problem.memory_mib << 20), arg("count", tests.size()), arg("tests", lines),
      arg("groups", groups_xml(problem, std::ranges::count(tests, 0U, &NumberedTest::group) > 0)),
      arg("solutions", solutions_xml(package, solutions)));
}

/// Polygon's own tabs take the sections as files, and importers take them from the JSON.
void add_sections(const Problem& problem, const std::string& code, const Sections& sections,
                  Package& package) {
  const Details& details = problem.details;
  const std::string language = language_name(code);
  const std::string folder = "statements/" + language + "/";
  const std::string sections_folder = "statement-sections/" + language + "/";
  // The sections need the pictures too.
  for (const auto& [path, bytes] : package.files) {
    if (path.starts_with(folder) && !path.ends_with(".tex"))
      package.files[sections_folder + path.substr(folder.size())] = bytes;
  }
  Json samples = Json::array();
  for (const TestFiles& sample : problem.samples) {
    const std::string name = fmt::format("example.{:02}", samples.size() + 1);
    samples.push_back({{"input", sample.input},
                       {"output", sample.answer},
                       {"inputFile", name},
                       {"outputFile", name + ".a"}});
    for (const std::string& each : {folder, sections_folder}) {
      package.files[each + name] = sample.input;
      package.files[each + name + ".a"] = sample.answer;
    }
  }
  Json properties = {{"name", tex_text(details.title_in(code))},
                     {"legend", sections.legend},
                     {"input", sections.input},
                     {"output", sections.output},
                     {"scoring", sections.scoring.empty() ? Json() : Json(sections.scoring)}};
  if (package.sample_notes.contains(code)) properties["notes"] = package.sample_notes.at(code);
  for (const auto& item : properties.items()) {
    if (item.value().is_null()) continue;
    auto& text = item.value().get_ref<std::string&>();
    text = with_tex_symbols(text);
    package.files[sections_folder + item.key() + ".tex"] =
        text.empty() || text.ends_with('\n') ? text : text + '\n';
  }
  properties.update({{"interaction", nullptr},
                     {"notes", properties.value("notes", "")},
                     {"tutorial", ""},
                     {"sampleTests", samples},
                     {"language", language},
                     {"authorName", details.author},
                     {"inputFile", "stdin"},
                     {"outputFile", "stdout"},
                     {"timeLimit", problem.milliseconds()},
                     {"memoryLimit", problem.memory_mib << 20}});
  package.files[folder + "problem-properties.json"] = properties.dump(2) + "\n";
}

/// Splits the setter's TeX at its headings for the input and the output, which the importers print
/// themselves. Later sections stay in the output's, because pol2dom drops "scoring" and "notes".
/// If the headings are not found, all of the text is the legend.
Sections split_at_headings(const std::string& tex) {
  constexpr const char* headings = R"re((?ixsm)
    ^\ * (?: \\InputFile\b | \\(?:sub)?section\*?\{ (?:the\ )? (?:
        input (?:\ (?:format|specification|data))? | eingabe(?:format)? | invoer | entrée | entrada |
        ingresso | wejście | vstup | indata | syöte | bemenet | date\ de\ intrare | dữ\ liệu(?:\ vào)? |
        входные\ данные | формат\ (?:ввода|входных\ данных) | вхідні\ дані | 输入(?:格式)? | 入力 | 입력
      ) :? \} ) \s*
    (?<input>.*?)
    ^\ * (?: \\OutputFile\b | \\(?:sub)?section\*?\{ (?:the\ )? (?:
        output (?:\ (?:format|specification|data))? | ausgabe(?:format)? | uitvoer | sortie | salida |
        saída | uscita | wyjście | výstup | utdata | tuloste | kimenet | date\ de\ ieșire | kết\ quả |
        выходные\ данные | формат\ (?:вывода|выходных\ данных) | вихідні\ дані | 输出(?:格式)? | 出力 | 출력
      ) :? \} ) \s*
    (?<output>.*) )re";
  Matches parts(headings, tex);
  if (!parts.next()) return {.legend = tex};
  return {tex.substr(0, parts.text().data() - tex.data()), std::string(parts.text("input")),
          std::string(parts.text("output"))};
}

/// Says what the importers of Polygon's packages would refuse or lose.
void note_importers(const Problem& problem, Package& package) {
  if (!package.files.contains("statements/english/problem-properties.json"))
    package.missing.push_back({"a statement in English, as TeX or Markdown, which pol2dom needs"});
  std::vector<std::string_view> lost;
  if (!problem.groups.empty()) lost.emplace_back("ignores the subtasks");
  if (!package.has_statement(StatementKind::pdf)) lost.emplace_back("finds no statement but a PDF");
  if (lost.empty()) return;
  package.notes.push_back(
      {fmt::format("CMS's importer of Polygon packages {}", fmt::join(lost, ", and ")),
       Hint::give_format, "cms for CMS"});
}

/// Adds the sections of each TeX statement, or ours if the setter has none. Returns every statement
/// that the package then has.
std::vector<PlacedStatement> add_statements(const Problem& problem, Package& package) {
  std::vector<PlacedStatement> all = package.statements;
  for (const auto& [language, kind, path] : all) {
    if (kind != StatementKind::tex) continue;
    // Without a line that asks for it, the table of points lies beside the statement.
    const bool lacks_table =
        package.files.contains(std::filesystem::path(path).replace_filename("subtasks.tex"));
    Sections sections = split_at_headings(package.files[path]);
    if (sections.input.empty()) {
      package.notes.push_back(
          {fmt::format("{} has no headings Input and Output that we recognise, so all of it is the "
                       "legend, and VNOJ adds those two with nothing under them",
                       path)});
    }
    if (lacks_table) sections.scoring = statement_sections(problem, Markup::tex).scoring;
    add_sections(problem, language, sections, package);
    if (package.sample_notes.contains(language))
      package.files[path] += "\n" + package.sample_notes.at(language);
  }
  if (package.has_statement(StatementKind::tex)) return all;
  all.insert(all.begin(), {"en", StatementKind::tex, "statements/english/problem.tex"});
  package.files[all[0].path] = statement_page(problem, "polygon.tex", Markup::tex);
  add_sections(problem, "en", statement_sections(problem, Markup::tex), package);
  return all;
}

void write_package(const Problem& problem, Package& package) {
  const std::vector<NumberedTest> tests = numbered_tests(problem);
  for (std::size_t i = 0; i < tests.size(); ++i)
    package.add_test(format.tests, *tests[i].test, i, tests.size());
  const std::vector<PlacedStatement> statements = add_statements(problem, package);
  package.files["problem.xml"] =
      polygon_xml(problem, package, tests, package.add_solutions(problem, "solutions"), statements);
  for (const ShippedSolution& solution : package.solutions) {
    if (solution.source.choices[0].empty()) continue;
    package.notes.push_back({fmt::format(
        "problem.xml leaves out {}, as a solution on Polygon is one file", solution.source.name)});
  }
  note_importers(problem, package);
  package.files["files/check.cpp"] = checker_source(problem.dialect);
  package.files["files/validator.cpp"] = validator_source(problem, Protocol::testlib);
}

}  // namespace

const Format format = {.name = "polygon",
                       .judges = "whatever imports Polygon's packages",
                       .container = Container::folder,
                       .tests = {"tests/{0:02}", "tests/{0:02}.a"},
                       .statements = {{.kind = StatementKind::tex,
                                       .path = "statements/{name}/problem.tex",
                                       .converts = true,
                                       .explanations = ExplanationPlace::notes},
                                      pdf_statement},
                       .further_statements = {pdf_statement},
                       .has_title = true,
                       .has_author = true,
                       .write_package = write_package,
                       .upload =
                           "give {path} to an importer of Polygon packages; in Polygon itself, add "
                           "files/, solutions/, tests/ and statement-sections/ on their tabs"};

}  // namespace fillsquare::packages::polygon
