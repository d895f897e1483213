#include "grade/outer_headers.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "grade/source_text.hpp"
#include "process/build_cache.hpp"
#include "sets/file_names.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

class OuterHeaders {
 public:
  OuterHeaders(Source& source, fs::path folder, const SourceRules& rules)
      : source_(source), language_(*source.language), folder_(std::move(folder)), rules_(rules) {}

  void add_to_source() {
    follow_includes(source_.path, source_.text);
    Modules inner;
    for (const Modules& choice : source_.choices) inner.insert(choice.begin(), choice.end());
    for (const auto& [path, module] : inner) follow_includes(path, module.text);
    if (headers_.empty()) return;

    // Paths in a build cannot start with "..", so the folders above the source are rebuilt. They
    // go into one more folder, where their names cannot clash with the compiler's output.
    fs::path top = folder_;
    for (int step = 0; step < most_steps_; ++step) top = top.parent_path();
    const fs::path base = "sources" / folder_.lexically_relative(top);
    source_.reaches_up = true;
    source_.path = base / source_.path;
    for (Modules& choice : source_.choices) {
      choice.insert(headers_.begin(), headers_.end());
      for (auto& [path, module] : std::exchange(choice, {}))
        choice.emplace((base / path).lexically_normal(), std::move(module));
    }
  }

 private:
  /// Enough for a layout such as judge/contest/problem/a.cpp beside lib/.
  static constexpr int max_steps_up = 3;

  [[nodiscard]] static int steps_up(const fs::path& normal_path) {
    return static_cast<int>(std::count(normal_path.begin(), normal_path.end(), ".."));
  }

  void follow_includes(const fs::path& file, const std::string& text) {
    for (const std::string& named : included_paths(code_of(text, language_), language_)) {
      const fs::path path = (file.parent_path() / named).lexically_normal();
      // The sandbox lets the compiler read the system's headers by itself.
      if (path.is_absolute() && !is_within(path, "/usr")) leave_out(named, "its path is absolute");
      if (path.is_absolute() || steps_up(path) == 0 || headers_.contains(path)) continue;
      // This also passes over <vector> and its like in a header that was copied.
      std::error_code unreachable;
      if (!folder_.empty() && !fs::is_regular_file(folder_ / path, unreachable)) continue;
      if (const std::string why = why_not_copied(path); !why.empty()) {
        leave_out(named, why);
        continue;
      }
      const std::string header = source_text(read_file(folder_ / path), language_);
      headers_[path] = {header, Module::Use::found};
      bytes_ += header.size();
      most_steps_ = std::max(most_steps_, steps_up(path));
      follow_includes(path, header);
    }
  }

  /// Empty if the file `path`, which is relative to the source's folder, may be copied.
  [[nodiscard]] std::string why_not_copied(const fs::path& path) const {
    if (folder_.empty()) return "it lies outside the submission";
    if (!has_extension(language_.headers, path))
      return "only headers are taken from outside the source's folder";
    if (steps_up(path) > max_steps_up)
      return fmt::format("it lies more than {} folders up", max_steps_up);
    const fs::path place = (folder_ / path).lexically_normal();
    const auto depth = std::distance(folder_.begin(), folder_.end()) - 1;
    if (steps_up(path) > depth) return "its path leads above the root folder";
    if (real_place(folder_ / path) != place) return "its path goes through a link";
    const auto is_hidden = [](const fs::path& name) {
      return name != ".." && is_ignored(name.native());
    };
    if (std::ranges::any_of(path, is_hidden)) return "it is hidden, or lies in a hidden folder";
    const auto holds_it = [&](const fs::path& skipped) { return is_within(place, skipped); };
    if (std::ranges::any_of(rules_.skipped, holds_it)) return "it lies among the tests";
    if (holds_it(BuildCache().path())) return "it lies in the cache of builds";
    if (::access(place.c_str(), R_OK) != 0) return "it cannot be read";
    const std::uintmax_t size = fs::file_size(place);
    if (size > max_text_bytes) return "it is " + too_large();
    if (bytes_ + size > max_source_bytes || headers_.size() == max_sources) {
      return fmt::format("it is past the limit of {} files and {} MiB for one program", max_sources,
                         max_source_bytes >> 20);
    }
    return "";
  }

  void leave_out(const std::string& named, std::string_view why) {
    std::string sentence =
        fmt::format("{} was not given to the compiler, because {}.", printable(named), why);
    if (has_extension(language_.headers, named) || has_extension(language_.extensions, named)) {
      sentence +=
          fmt::format(" {} and include it as \"{}\".",
                      folder_.empty() ? "Put a copy beside the source, in one folder or zip,"
                                      : "Put a copy beside the source,",
                      printable(fs::path(named).filename().native()));
    }
    source_.left_out.emplace(named, std::move(sentence));
  }

  Source& source_;
  const Language& language_;
  fs::path folder_;
  const SourceRules& rules_;
  /// The copied headers, by their paths from the source's folder.
  Modules headers_;
  std::size_t bytes_ = 0;
  /// How many folders up the farthest of them lies.
  int most_steps_ = 0;
};

}  // namespace

void add_outer_headers(Source& source, fs::path folder, const SourceRules& rules) {
  OuterHeaders(source, std::move(folder), rules).add_to_source();
}

}  // namespace fillsquare
