// The program as a whole: it finds the command, runs it, and turns what that throws into a message.
#pragma once

#include <span>
#include <string>

namespace fillsquare::cli {

/// `words` are those after the program's name. Returns the exit status.
int run_program(std::span<const std::string> words);

}  // namespace fillsquare::cli
