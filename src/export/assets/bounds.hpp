// What the input validator must know. `export` puts each package's own values in place of this
// file.
#pragma once

/// Bit N stands for size N: in any test, and then in each subtask.
constexpr unsigned long long allowed_sizes[] = {0x1FFFFFFFE};
constexpr unsigned most_boards = 1;
constexpr int exit_valid = 0;
constexpr int exit_invalid = 3;
