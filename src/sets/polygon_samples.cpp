#include "sets/polygon_samples.hpp"

#include <fmt/format.h>

#include "external/regex.hpp"

namespace fillsquare {

std::set<std::string> polygon_samples(const Store& store,
                                      std::span<const std::string> test_folders) {
  // A test takes about 100 bytes of the file.
  constexpr std::size_t max_xml_bytes = 64 << 20;
  std::set<std::string> paths;
  for (const std::filesystem::path folder : test_folders) {
    const std::filesystem::path file = folder.parent_path() / "problem.xml";
    if (folder.filename() != "tests" || !store.place_of(file)) continue;
    const std::string xml = store.read(file.c_str(), max_xml_bytes);
    const std::size_t start = std::min(xml.find("<testset name=\"tests\""), xml.size());
    const std::string_view tests =
        std::string_view(xml).substr(start, xml.find("</testset>", start) - start);
    int number = 0;
    for (Matches test(R"(<test\b(?!-)[^>]*>)", tests); test.next();) {
      ++number;
      if (test.text().find("sample=\"true\"") != std::string_view::npos)
        paths.insert(folder / fmt::format("{:02}", number));
    }
  }
  return paths;
}

}  // namespace fillsquare
