// fillsquare_bench [SECTION]...: measures each speed goal as a ratio, and prints Markdown.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdio>
#include <ranges>
#include <span>

#include "measure.hpp"
#include "solve/batch.hpp"
#include "support/pipeline.hpp"

namespace fillsquare::bench {
namespace {

void run_sections(std::span<char*> wanted) {
  using Section = std::pair<std::string_view, void (*)()>;
  const std::vector<Section> sections = {{"solver", bench_solver},
                                         {"stream", bench_stream},
                                         {"suite", bench_suite},
                                         {"start-up", bench_start_up},
                                         {"size-32", bench_size_32},
                                         {"judge", bench_judge},
                                         {"folder", bench_folder},
                                         {"validate", bench_validate},
                                         {"grade", bench_grade},
                                         {"batch", bench_batch},
                                         {"validate-stream", bench_validate_stream}};
  std::vector<Section> chosen = wanted.empty() ? sections : std::vector<Section>{};
  for (const std::string_view name : wanted) {
    const auto section = std::ranges::find(sections, name, &Section::first);
    if (section == sections.end()) {
      throw Error(fmt::format("the sections are {}", fmt::join(sections | std::views::keys, ", ")));
    }
    chosen.push_back(*section);
  }
  fmt::print("Vector path {}, {} cores.\n", active_path().name, thread_count({}));
  for (const Section& section : chosen) section.second();
}

}  // namespace
}  // namespace fillsquare::bench

int main(int argc, char** argv) {
  try {
    fillsquare::bench::run_sections({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
  }
}
