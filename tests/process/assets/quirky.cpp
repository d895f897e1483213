// Solvers that a shell script cannot play, chosen by the first argument.
//
//   first-row         answers with the first first row that lights the board
//   recurse MIB       uses that much stack, and then runs 64 threads at once
//   spike MIB         fills that much memory and ends at once
//   hold MIB SECONDS  fills it and sleeps
//   share MIB         fills it, then sleeps a moment beside two forks and a vfork that share it
#include <sched.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <thread>
#include <vector>

namespace {

int first_valid_row() {
  int size = 0;
  if (std::scanf("%d", &size) != 1) return 1;
  std::array<unsigned, 16> dark{};
  for (int r = 0; r < size; ++r) {
    for (int c = 0; c < size; ++c) {
      char cell = 0;
      if (std::scanf(" %c", &cell) == 1 && cell == '.') dark[r] |= 1U << c;
    }
  }
  std::array<unsigned, 18> rows{};  // Row r of the touches is element r + 1.
  for (;; ++rows[1]) {
    for (int r = 1; r <= size; ++r) {
      rows[r + 1] = dark[r - 1] ^ rows[r - 1] ^ rows[r] ^ rows[r] << 1 ^ rows[r] >> 1;
      rows[r + 1] &= (1U << size) - 1;
    }
    if (rows[size + 1] == 0) break;
  }
  for (int r = 1; r <= size; ++r) {
    for (int c = 0; c < size; ++c) std::putchar((rows[r] >> c & 1) != 0 ? 'X' : '.');
    std::putchar('\n');
  }
  return 0;
}

int recurse(std::size_t bytes) {
  std::array<volatile char, 1024> frame{};
  return (bytes > frame.size() ? recurse(bytes - frame.size()) : 0) + frame[bytes % frame.size()];
}

int recurse_and_start_threads(std::size_t bytes) {
  std::vector<std::jthread> threads(64);
  for (std::jthread& thread : threads) thread = std::jthread([] { recurse(100'000); });
  return recurse(bytes);
}

int nap(void* /*unused*/) { return ::usleep(200'000); }

void share_memory() {
  alignas(16) static std::array<char, 65536> stack;
  for (int i = 0; i < 2; ++i) {
    if (::fork() == 0) ::_exit(nap(nullptr));
  }
  ::clone(nap, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, nullptr);
  while (::wait(nullptr) > 0) {
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view quirk = argc > 1 ? argv[1] : "";
  if (quirk == "first-row") return first_valid_row();
  const std::size_t bytes = std::strtoul(argv[2], nullptr, 10) << 20;
  if (quirk == "recurse") return recurse_and_start_threads(bytes);
  void* const memory =
      ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  std::memset(memory, 1, bytes);
  if (quirk == "hold") ::sleep(std::atoi(argv[3]));
  if (quirk == "share") share_memory();
  return 0;
}
