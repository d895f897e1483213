// driver first|all SOLVER.so SET...
//
// Prints a line for each set, with the index of the first board, or of all boards, that the solver
// fails. A set is a file of `Case` records.
//
// A fork costs more than most boards do, so one child solves boards until it fails. Before each
// board, all that the solver can see is put back: its variables, its stack and its arguments.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <err.h>
#include <fcntl.h>
#include <link.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include "solver.h"

enum { PAGE = 4096, TROUBLE = 2 };

typedef struct {
  unsigned char n;
  Text board, answer;
} Case;

typedef struct {
  char stack[128 << 10], slack[PAGE];
  Text board, answer;
} Arena;

long turns_left;
static void (*solver)(int, Text, Text);
static Arena* arena;
static int size;
static char *variables, *fresh_variables;
static size_t variables_size;
static ucontext_t caller, start;
static volatile long* current;  // Shared, so that the parent knows where a child died.

static void* map(void* hint, size_t bytes, int flags) {
  void* memory = mmap(hint, bytes, PROT_READ | PROT_WRITE, flags | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) err(TROUBLE, "mmap");
  return memory;
}

static int find_variables(struct dl_phdr_info* object, size_t unused, void* path) {
  (void)unused;
  if (strcmp(object->dlpi_name, path) != 0) return 0;
  size_t from = 0, to = 0;
  for (int i = 0; i < object->dlpi_phnum; i++) {
    const ElfW(Phdr)* segment = &object->dlpi_phdr[i];
    size_t begin = object->dlpi_addr + segment->p_vaddr, end = begin + segment->p_memsz;
    if (segment->p_type == PT_LOAD && segment->p_flags & PF_W) from = begin, to = end;
    if (segment->p_type == PT_GNU_RELRO) from = end;  // The loader has made this part read-only.
  }
  variables = (char*)(from & -PAGE);
  variables_size = ((to + PAGE - 1) & -PAGE) - (from & -PAGE);
  return 1;
}

// Leaves the child no system call that opens, writes, connects or gets more memory.
static void confine(void) {
  struct sock_filter rules[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_rt_sigprocmask, 3, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_setitimer, 2, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_exit_group, 1, 0),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
  if (prctl(PR_SET_DUMPABLE, 0) || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter))
    err(TROUBLE, "prctl");
}

static void enter(void) { solver(size, arena->board, arena->answer); }

static int passes(const Case* test) {
  // The timer ends recursion without loops, which `turns_left` does not see.
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_usec = 250000}, NULL);
  size = test->n;
  turns_left = 1000000 + (32L * size << size);
  memcpy(variables, fresh_variables, variables_size);
  memset(arena, 0, sizeof *arena);
  memcpy(arena->board, test->board, sizeof(Text));
  ucontext_t context = start;
  makecontext(&context, enter, 0);
  swapcontext(&caller, &context);
  for (int r = 0; r < size; r++)
    if (strcmp(arena->answer[r], test->answer[r]) != 0) return 0;
  return 1;
}

static void run_set(const char* path, int all) {
  int file = open(path, O_RDONLY);
  if (file < 0) err(TROUBLE, "%s", path);
  long bytes = lseek(file, 0, SEEK_END), count = bytes / sizeof(Case);
  Case* cases = mmap(NULL, bytes, PROT_READ, MAP_SHARED, file, 0);
  if (cases == MAP_FAILED) err(TROUBLE, "%s", path);
  close(file);
  for (*current = 0; *current < count; ++*current) {
    pid_t child = fork();
    if (child == 0) {
      confine();
      while (*current < count && passes(&cases[*current])) ++*current;
      _exit(0);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0) err(TROUBLE, "fork");
    if (WIFEXITED(status) && WEXITSTATUS(status) == TROUBLE) _exit(TROUBLE);
    if (*current < count) dprintf(STDOUT_FILENO, "%ld ", *current);
    if (!all) break;
  }
  dprintf(STDOUT_FILENO, "\n");
  munmap(cases, bytes);
}

int main(int argc, char** argv) {
  getcontext(&start);
  if (argc < 4) errx(TROUBLE, "usage: driver first|all SOLVER.so SET...");
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  setrlimit(RLIMIT_AS, &(struct rlimit){256 << 20, 256 << 20});
  void* library = dlopen(argv[2], RTLD_NOW);
  if (!library || !(solver = dlsym(library, "solve"))) errx(TROUBLE, "%s", dlerror());
  dl_iterate_phdr(find_variables, argv[2]);
  fresh_variables = map(NULL, variables_size + PAGE, MAP_PRIVATE);
  memcpy(fresh_variables, variables, variables_size);
  current = map(NULL, sizeof *current, MAP_SHARED);
  // Far from all else, as the solver is, so that a stray index cannot reach the driver.
  arena = map((void*)0x200000000000, sizeof *arena, MAP_PRIVATE);
  start.uc_stack = (stack_t){.ss_sp = arena->stack, .ss_size = sizeof arena->stack};
  start.uc_link = &caller;
  for (int i = 3; i < argc; i++) run_set(argv[i], strcmp(argv[1], "all") == 0);
  return 0;
}
