#include "cli/program.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <exception>
#include <mutex>
#include <new>

#include "cli/options/help.hpp"
#include "cli/terminal/advice.hpp"
#include "cli/terminal/console.hpp"
#include "fillsquare/version.hpp"
#include "solve/batch.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

const Command& command_named(const std::string& name, std::span<const Command> commands,
                             std::vector<std::string> other_words = {}) {
  const auto found = std::ranges::find(commands, name, &Command::name);
  if (found != commands.end()) return *found;
  for (const Command& command : commands) other_words.push_back(command.name);
  throw Error(fmt::format("'{}' is not a command; {}", printable(name),
                          did_you_mean(name, other_words, "see fillsquare --help")));
}

/// `words` are those after "help".
std::string help_on(std::span<const std::string> words, std::span<const Command> commands) {
  if (words.empty()) return program_help(commands);
  for (const Topic* const topic : {&dialects_topic(), &languages_topic()}) {
    if (words[0] == topic->name) return topic_help(*topic);
  }
  return command_help(
      command_named(words[0], commands, {dialects_topic().name, languages_topic().name}));
}

int dispatch(std::span<const std::string> words) {
  const std::vector<Command> commands = all_commands();
  if (words.empty()) {
    note(program_help(commands));
    throw Error("name a command");
  }
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    write_result(help_on(words.subspan(1), commands));
    return exit_ok;
  }
  if (words[0] == "--version") {
    print("fillsquare {} (vector path: {})\n", version(), active_path().name);
    return exit_ok;
  }
  if (words[0] == "--man") {
    write_result(man_page(commands));
    return exit_ok;
  }
  if (words[0] == "--completion") {
    write_result(completion_script(words.size() == 2 ? words[1] : "", commands));
    return exit_ok;
  }
  const Command& command = command_named(words[0], commands, {"help"});
  const std::optional<Arguments> arguments = parse_arguments(command, words.subspan(1));
  if (!arguments) {
    write_result(command_help(command));
    return exit_ok;
  }
  set_quiet(arguments->has("--quiet"));
  return command.run(*arguments);
}

constexpr std::string_view out_of_resources =
    "out of memory or threads; lower --threads, or raise ulimit -v and -u";

/// If stdin, stdout or stderr is closed, the next file that we open would get its descriptor. So
/// this fills the descriptor, in such a way that using the stream still fails.
void reserve_standard_streams() {
  for (const int fd : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(fd, F_GETFD) < 0) ::open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

/// TBB's worker threads start one another. If one cannot, it throws where nobody can catch, which
/// ends here. The next run clears any draft that this leaves. Nothing here may allocate.
[[noreturn]] void exit_from_worker() {
  static std::mutex first_only;
  first_only.lock();
  if (!std::current_exception()) std::abort();
  for (const std::string_view part : {{"fillsquare: "}, out_of_resources, {"\n"}}) {
    if (!write_all(STDERR_FILENO, part)) break;
  }
  ::_exit(exit_failed);
}

}  // namespace

int run_program(std::span<const std::string> words) {
  reserve_standard_streams();
  std::set_terminate(exit_from_worker);
  int status = exit_failed;
  try {
    const int outcome = dispatch(words);
    flush_results();
    status = outcome;
  } catch (const ReaderLeft&) {
    show_status("");
  } catch (const std::bad_alloc&) {
    print_error(out_of_resources);
  } catch (const Refusal& refusal) {
    print_error(fmt::format("{}{}", refusal.what(), hint_text(refusal.hint())));
  } catch (const Error& error) {
    print_error(error.what());
  } catch (const std::exception& error) {
    print_error(printable(error.what()));
  }
  die_if_interrupted();
  return status;
}

}  // namespace fillsquare::cli
