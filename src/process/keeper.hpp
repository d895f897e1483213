// A keeper is a small process that runs programs for one job, one input after another.
//
//   fillsquare              one thread, which hands out inputs and takes the results
//    `- guard               this program again, in a process group of its own; it only waits
//        `- keeper          forked by the guard; its stdin is a socket to fillsquare
//            `- solver      in a group of its own: stdin from a file, stdout and stderr to pipes
//                `- ...     whatever the solver starts
//
// The peak memory that the kernel reports for a process includes that of its parent, so a solver
// needs a small parent. Starting the guard by exec drops fillsquare's data, and forking the keeper
// drops the pages of the libraries.
//
// Keeper and guard are child subreapers, so a job's orphans stay below that job. However fillsquare
// ends, its socket closes, and the keeper kills every process below it. If the keeper itself is
// killed, the guard does that.
#pragma once

#include <sys/types.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "process/run.hpp"

namespace fillsquare {

/// `main` must call `become_keeper` if this is the program's only argument.
inline constexpr std::string_view keeper_argument = "--keep-solver";

[[noreturn]] void become_keeper();

/// The handle through which fillsquare talks to one keeper. Throws Error if the keeper cannot be
/// started or has died.
class Keeper {
 public:
  Keeper();
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  /// Abandons the pending runs, and returns when all their processes are gone.
  ~Keeper();

  /// Asks for a run with `input` on stdin, after those already asked for.
  void submit(const std::shared_ptr<const Program>& program, std::string_view input);

  /// This descriptor becomes readable when `collect` will not have to wait for the solver.
  [[nodiscard]] int fd() const { return socket_.get(); }

  /// The oldest run that was submitted and not yet collected.
  [[nodiscard]] Run collect();

 private:
  Descriptor socket_;
  pid_t guard_ = 0;
  std::shared_ptr<const Program> prepared_;
};

}  // namespace fillsquare
