#include <string>
#include <vector>

#include "cli/program.hpp"
#include "process/keeper.hpp"

int main(int argc, char** argv) {
  // The program starts copies of itself to watch over solvers.
  if (argc == 2 && argv[1] == fillsquare::keeper_argument) fillsquare::become_keeper();
  return fillsquare::cli::run_program(std::vector<std::string>(argv + 1, argv + argc));
}
