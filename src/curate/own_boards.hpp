// Boards that the setter brings.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/dialect.hpp"

namespace fillsquare {

struct OwnBoard {
  Board board;
  /// Its file as messages show it.
  std::string place;
  /// The printable name of that file, without the path that led there.
  std::string name;
};

/// Each of `paths` is an input file, where "-" is stdin, or a folder, zip or JSON Lines of them.
/// `sizes` are those allowed; empty for all. Throws BadInput with a line for each file that is
/// unreadable, or has a board of another size or without just one right answer.
[[nodiscard]] std::vector<OwnBoard> read_own_boards(std::span<const std::string> paths,
                                                    const Dialect& dialect,
                                                    const Sizes& sizes = {});

}  // namespace fillsquare
