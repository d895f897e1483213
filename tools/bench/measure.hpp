// Timing, child processes and table rows for the benchmark.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace fillsquare::bench {

using Job = std::function<void()>;

[[nodiscard]] double seconds_for(const Job& job);

/// The user and system time of the processes that `job` runs and waits for.
[[nodiscard]] double child_cpu_seconds_for(const Job& job);

/// The fastest of `rounds` runs of each job. The jobs take turns, so noise affects all alike.
/// `before` runs untimed ahead of each.
[[nodiscard]] std::vector<double> race(int rounds, const std::vector<Job>& jobs,
                                       const Job& before = {},
                                       double (*time)(const Job&) = seconds_for);

/// Throws Error unless `holds`. Every measurement checks its answers with this.
void require(bool holds, const std::string& claim);

/// Runs a shell line, which must succeed.
void shell(const std::string& line);

/// The shell line that runs the program quietly, with stdout thrown away.
[[nodiscard]] std::string program(const std::string& arguments);

/// The peak resident memory of a shell line's first command, in KiB.
[[nodiscard]] double peak_kib(const std::string& line);

/// Runs `work(i)` for each i below `count`, cut into one stretch per thread.
void in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

/// "12.3 (goal 10)", with "missed" added where it is.
[[nodiscard]] std::string at_least(double value, double goal);
[[nodiscard]] std::string at_most(double value, double goal);

/// Three significant digits, and no exponent.
[[nodiscard]] std::string rounded(double value);

void print_heading(const std::string& title, const std::vector<std::string>& columns);
void print_row(const std::vector<std::string>& cells);

// The sections. Each works in the current folder, which is scratch space.
void bench_solver();
void bench_stream();
void bench_suite();
void bench_folder();
void bench_validate();
void bench_validate_stream();
void bench_start_up();
void bench_size_32();
void bench_judge();
void bench_batch();
void bench_grade();

}  // namespace fillsquare::bench
