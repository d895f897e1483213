// The geometry of the report's pictures, which are inline SVG and need no script.
#include <fmt/format.h>

#include <algorithm>

#include "report/sections.hpp"

namespace fillsquare::report {
namespace {

/// How many bars of one size fit above each other without touching.
constexpr int plot_bins = 64;

/// A plot that shares its line with the table has room for this many characters of labels.
constexpr std::size_t max_label_characters = 36;
/// A plot across the page has room for this many labels, if they are turned upright.
constexpr int max_upright_labels = 64;

std::string percent(double value) { return fmt::format("{:.2f}%", value); }

/// The vertical axis. It runs from 0 to `top`, with a line at each round number.
struct TouchAxis {
  int step = 1;
  int top = 1;

  /// As a percentage of the plot's height, from above.
  [[nodiscard]] double place(double touches) const { return 100 - 100 * touches / top; }
};

TouchAxis axis_up_to(int most) {
  int step = 1;
  for (const int next : {2, 5, 10, 20, 50, 100, 200}) {
    if (most > 6 * step) step = next;
  }
  return {step, std::max(1, (most + step - 1) / step) * step};
}

Json plot_bars(const SizeCounts& counts, const TouchAxis& axis, double middle, double width) {
  struct Bin {
    std::uint64_t cases = 0;
    std::uint64_t touches = 0;
  };
  std::map<int, Bin> bins;
  std::uint64_t fullest = 1;
  for (const auto& [touches, cases] : counts.by_touches) {
    Bin& bin = bins[touches / (axis.top / plot_bins + 1)];
    bin.cases += cases;
    bin.touches += cases * touches;
    fullest = std::max(fullest, bin.cases);
  }
  Json bars;
  for (const auto& [number, bin] : bins) {
    const auto cases = static_cast<double>(bin.cases);
    // A lone case stays visible beside thousands.
    const double half = width * (0.07 + 0.31 * cases / static_cast<double>(fullest));
    bars.push_back({{"x1", percent(middle - half)},
                    {"x2", percent(middle + half)},
                    {"y", percent(axis.place(static_cast<double>(bin.touches) / cases))}});
  }
  return bars;
}

}  // namespace

template <class Kind>
std::string runs_path(const Grid<Kind>& grid) {
  std::string path;
  for (int r = 0; r < grid.rows(); ++r) {
    for (Row rest = grid.row(r); rest != 0;) {
      const int first = std::countr_zero(rest);
      const int length = std::countr_one(rest >> first);
      path += fmt::format("M{} {}h{}", first, r, length);
      rest &= ~full_row(first + length);
    }
  }
  return path;
}
template std::string runs_path(const Board&);
template std::string runs_path(const Pattern&);

Json plot_values(const Statistics& statistics) {
  int most = -1;
  for (const auto& [size, counts] : statistics.sizes) {
    if (!counts.by_touches.empty()) most = std::max(most, counts.most());
  }
  if (most < 0) return nullptr;
  const TouchAxis axis = axis_up_to(most);

  Json plot;
  const auto columns = static_cast<double>(statistics.sizes.size());
  const double width = 100 / std::max(columns, 5.0);
  std::size_t characters = 0;
  for (const auto& [size, counts] : statistics.sizes) characters += to_string(size).size();
  const bool is_crowded = characters > max_label_characters;
  plot["is_crowded"] = is_crowded;
  const int label_step = (static_cast<int>(columns) - 1) / max_upright_labels + 1;
  for (int column = 0; const auto& [size, counts] : statistics.sizes) {
    const double middle = 100 * (column + 0.5) / columns;
    const double ceiling = axis.place(std::min(size.cells(), axis.top));
    plot["columns"].push_back(
        {{"size", to_string(size)},
         {"middle", percent(middle)},
         {"x", percent(middle - 0.44 * width)},
         {"y", percent(ceiling)},
         {"width", percent(0.88 * width)},
         {"height", percent(100 - ceiling)},
         {"goes_on", size.cells() > axis.top},
         {"label", column % label_step == 0},
         // A phone has room for a third of them.
         {"minor", is_crowded && columns > 16 && column / label_step % 3 != 0}});
    ++column;
    if (counts.by_touches.empty()) continue;
    plot["histograms"].push_back({{"size", to_string(size)},
                                  {"fewest", counts.fewest()},
                                  {"most", amount(counts.most(), "touch")},
                                  {"median", fmt::to_string(counts.median())},
                                  {"bars", plot_bars(counts, axis, middle, width)},
                                  {"x", percent(middle)},
                                  {"y", percent(axis.place(counts.median()))}});
  }
  for (int touches = 0; touches <= axis.top; touches += axis.step) {
    plot["levels"].push_back({{"touches", touches}, {"y", percent(axis.place(touches))}});
  }
  return plot;
}

}  // namespace fillsquare::report
