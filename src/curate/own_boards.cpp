#include "curate/own_boards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generate/layout.hpp"
#include "sets/test_set.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare {
namespace {

class OwnBoardReader {
 public:
  OwnBoardReader(const Dialect& dialect, const Sizes& sizes) : dialect_(dialect), sizes_(sizes) {}

  void read(const std::string& path) {
    attempt([&] {
      if (is_folder(path)) return read_set(*open_set(path, {Role::input}));
      OpenFile file(path);
      if (file.holds_set()) return read_set(*open_set(std::move(file), {Role::input}));
      take(file.whole(dialect_.max_bytes), path == "-" ? "stdin" : path, file.name.filename());
    });
  }

  std::vector<OwnBoard> finish() {
    if (problems_.empty()) return std::move(boards_);
    std::string message = problems_.size() == 1
                              ? problems_[0]
                              : fmt::format("{} files cannot be included:", problems_.size());
    for (std::size_t i = 0; problems_.size() > 1 && i < problems_.size(); ++i)
      message += "\n  " + problems_[i];
    if (has_other_size_) throw Refusal(message, Hint::more_sizes);
    throw BadInput(message);
  }

 private:
  template <class Step>
  void attempt(Step step) {
    try {
      step();
    } catch (const BadInput& error) {
      problems_.emplace_back(error.what());
    }
  }

  void read_set(const TestSet& set) {
    const std::size_t before = boards_.size() + problems_.size();
    problems_.insert(problems_.end(), set.faults.begin(), set.faults.end());
    for (std::size_t index = 0; index < set.size(); ++index) {
      if (!set.has(index, Role::input)) continue;
      if (boards_.size() == max_added)
        throw Error(fmt::format("at most {} boards can be read", max_added));
      const std::string file = set.file(index, Role::input);
      attempt(
          [&] { take(set.read(index, Role::input, dialect_.max_bytes), set.path / file, file); });
    }
    if (boards_.size() + problems_.size() == before) {
      throw BadInput(
          fmt::format("{} holds no boards; they are files such as a.in or a.txt", shown(set.path)));
    }
  }

  void take(std::string_view bytes, const std::filesystem::path& file, const std::string& name) {
    const std::string place = shown(file);
    for (const Board& board : read_input(dialect_, bytes, place).boards) {
      require_includable(board, place, dialect_);
      if (!sizes_.empty() && std::ranges::count(sizes_, board.shape()) == 0) {
        has_other_size_ = true;
        throw BadInput(
            fmt::format("{}: size {} is outside {}", place, board.shape(), sizes_phrase(sizes_)));
      }
      boards_.push_back({board, place, printable(name)});
    }
  }

  const Dialect& dialect_;
  const Sizes& sizes_;
  std::vector<OwnBoard> boards_;
  std::vector<std::string> problems_;
  bool has_other_size_ = false;
};

}  // namespace

std::vector<OwnBoard> read_own_boards(std::span<const std::string> paths, const Dialect& dialect,
                                      const Sizes& sizes) {
  OwnBoardReader reader(dialect, sizes);
  for (const std::string& path : paths) reader.read(path);
  return reader.finish();
}

}  // namespace fillsquare
