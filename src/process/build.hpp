// Turns sources into programs. Each is compiled once, under limits, and kept in a cache.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "process/build_cache.hpp"
#include "process/run_folders.hpp"
#include "process/source.hpp"
#include "process/toolchain.hpp"

namespace fillsquare {

/// Far more than an honest solution needs, and yet a bound on a compiler that is made to run or
/// grow without end. Go writes a build cache of thousands of files.
inline constexpr Limits compile_limits = {.cpu_seconds = 30,
                                          .memory_mib = 2048,
                                          .output_bytes = 16 << 20,
                                          .written_mib = 512,
                                          .files = 10'000};

struct Build {
  /// Null if the source does not compile. `errors` then has the compiler's output.
  std::shared_ptr<const Program> program = {};
  std::string errors = {};
  /// The compiler's warnings that may explain a failure of the program.
  std::string warnings = {};
  /// One printable line if the toolchain is missing, broken or too old. The members above are then
  /// empty.
  std::string trouble = {};
  /// Which of the source's choices was built.
  std::size_t choice = 0;

  /// The most informative line of `errors`, made printable.
  [[nodiscard]] std::string first_error() const;
};

class Builder {
 public:
  Builder(ProcessPool& pool, Confinement confinement);

  using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

  /// Returns a build for each source. Sources that are not in the cache are compiled in parallel,
  /// and `progress` is called after each. Throws Error for trouble with the machine. The programs
  /// stay valid as long as this builder lives.
  [[nodiscard]] std::vector<Build> build(std::span<const Source* const> sources,
                                         const Progress& progress = {});

  /// How many sources were not in the cache.
  [[nodiscard]] std::size_t compiled() const { return compiled_; }

 private:
  struct Job;

  [[nodiscard]] Job job_for(const Source& source, std::size_t choice);
  [[nodiscard]] std::size_t first_choice(const Source& source);
  /// For each index in `places`, builds that source with the choice that its entry of `builds`
  /// names, and replaces the entry by the result.
  void build_choices(std::span<const Source* const> sources, std::span<const std::size_t> places,
                     std::span<Build> builds, const Progress& progress);
  void write_draft(Job& job) const;
  [[nodiscard]] Task compile_task(Job& job);
  void compile(std::span<Job* const> jobs, const Progress& progress);
  void store(Job& job);
  [[nodiscard]] Build result_of(const Job& job, const Source& source, std::size_t choice);
  /// Why the toolchain does not compile the language's trivial program, or empty if it does.
  [[nodiscard]] const std::string& trouble_with_trivial(const Language& language);

  ProcessPool& pool_;
  Confinement confinement_;
  BuildCache cache_;
  RunFolders run_folders_{cache_.path()};
  std::map<const Language*, Toolchain> toolchains_;
  /// The results of `trouble_with_trivial` so far.
  std::map<const Language*, std::string> trivial_trouble_;
  std::size_t compiled_ = 0;
};

}  // namespace fillsquare
