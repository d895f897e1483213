// Runs a solver and watches it. This is the work of a keeper (see keeper.hpp): the process must
// have one thread, all signals blocked, no other children, and be a child subreaper.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "process/sandbox.hpp"
#include "process/work_folder.hpp"

namespace fillsquare {

class Launcher {
 public:
  /// A run is abandoned when the socket `lifeline` is closed at its other end.
  explicit Launcher(int lifeline);

  /// Sets the program for the runs that follow.
  void prepare(Program program);

  /// Returns nothing if the run was abandoned. Either way no descendant is left. Throws Error if
  /// the run cannot be set up or watched.
  [[nodiscard]] std::optional<Run> run(std::string input);

 private:
  [[nodiscard]] std::optional<Run> watch(const Descriptor& input);
  [[nodiscard]] bool wrote_too_much(std::uint64_t unnamed_bytes) const;

  Program program_;
  std::optional<TemporaryFolder> empty_folder_;
  std::optional<Sandbox> sandbox_;
  int lifeline_;
  Descriptor child_signals_;
  Descriptor clear_refs_;
};

}  // namespace fillsquare
