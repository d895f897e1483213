// The boards that a setter hands in: single files, folders of them, findings and whole sets.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "fillsquare/grid.hpp"

namespace fillsquare {

struct OwnBoard {
  Board board;
  /// Both printable. The file as messages show it, and its name without the path that led there.
  std::string place;
  std::string name;
};

/// Each of `paths` is a board, where "-" is stdin, or a folder, zip or JSON Lines of inputs. Unless
/// `sizes` is empty, it holds those allowed. Throws BadInput, with a line for each that is
/// unreadable, of another size or without a unique minimum, if there is any.
[[nodiscard]] std::vector<OwnBoard> read_own_boards(std::span<const std::string> paths,
                                                    std::span<const int> sizes = {});

}  // namespace fillsquare
