// The protocol: a message with one part asks for a run with that input, and the keeper answers with
// {figures, output, errors}. A message with more parts describes the program for the runs that
// follow.
#include "process/keeper.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "fillsquare/error.hpp"
#include "process/descendants.hpp"
#include "process/launcher.hpp"
#include "process/messages.hpp"
#include "process/run.hpp"

namespace fillsquare {
namespace {

/// The name that `ps` shows. It is not "fillsquare", so that killing the program by name leaves the
/// keepers alive to clear up.
constexpr const char* keeper_name = "solver-keeper";

bool send_result(const Run& run) {
  return send_message(STDIN_FILENO, {packed<RunFigures>(run), run.output, run.errors});
}

void adopt_orphans() {
  if (::prctl(PR_SET_CHILD_SUBREAPER, 1) != 0) throw_file_error("become", "a child subreaper");
}

void serve() {
  adopt_orphans();
  Launcher launcher(STDIN_FILENO);
  while (auto request = receive_message(STDIN_FILENO)) {
    Message& parts = *request;
    if (parts.size() > 1) {
      launcher.prepare({unpacked<ProgramSettings>(parts[0]), parts[1], parts_of(parts[2]), parts[3],
                        parts_of(parts[4]), parts_of(parts[5]), parts_of(parts[6])});
      continue;
    }
    const auto run = launcher.run(std::move(parts[0]));
    if (!run || !send_result(*run)) return;
  }
}

void guard(pid_t keeper) {
  ::waitid(P_PID, keeper, nullptr, WEXITED | WNOWAIT);
  Reaper(keeper).kill_all();
}

}  // namespace

void become_keeper() {
  try {
    ::prctl(PR_SET_NAME, keeper_name);
    reset_signals_and_descriptors();
    adopt_orphans();
    const pid_t keeper = ::fork();
    if (keeper < 0) throw_file_error("start", "a process");
    if (keeper > 0) {
      ::close(STDIN_FILENO);
      guard(keeper);
    } else {
      serve();
    }
  } catch (const std::exception& error) {
    send_result({{Ending::not_watched}, "", error.what()});
  }
  ::_exit(0);
}

Keeper::Keeper() {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_file_error("create", "a socket for each job");
  }
  socket_ = Descriptor(ends[0]);
  Descriptor theirs(ends[1]);

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDIN_FILENO);
  for (const int fd : {STDOUT_FILENO, STDERR_FILENO}) {
    ::posix_spawn_file_actions_addopen(&actions, fd, "/dev/null", O_WRONLY, 0);
  }
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  sigset_t all;
  ::sigfillset(&all);
  ::posix_spawnattr_setsigmask(&attributes, &all);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  std::string name = keeper_name;
  std::string argument(keeper_argument);
  const std::array<char*, 3> arguments = {name.data(), argument.data(), nullptr};
  constexpr const char* program = "/proc/self/exe";
  const int error =
      ::posix_spawn(&guard_, program, &actions, &attributes, arguments.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw_file_error("start a job by running", program, error);
}

Keeper::~Keeper() {
  socket_.close();
  while (::waitpid(guard_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

// If the keeper is gone, sending fails silently here, and `collect` reports it.
void Keeper::submit(const std::shared_ptr<const Program>& program, std::string_view input) {
  if (std::exchange(prepared_, program) != program) {
    send_message(fd(), {packed<ProgramSettings>(*program), program->path, joined(program->words),
                        program->folder, joined(program->environment), joined(program->readable),
                        joined(program->linked)});
  }
  send_message(fd(), {input});
}

Run Keeper::collect() {
  auto reply = receive_message(fd());
  if (!reply) throw Error("the process that watches the solver was killed");
  Run run = {unpacked<RunFigures>((*reply)[0]), std::move((*reply)[1]), std::move((*reply)[2])};
  if (run.ending == Ending::not_watched) throw Error(run.errors);
  return run;
}

}  // namespace fillsquare
