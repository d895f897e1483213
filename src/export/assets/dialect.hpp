// How boards and answers are written.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>

namespace square {

enum class Boards { one, counted, until_end };

struct Dialect {
  Boards boards;
  /// The size of every board, or 0 if each starts with its own.
  unsigned only_size;
  bool name_line;
  const char* last_line;
  bool blank_between;
  const char* lit;
  const char* dark;
  const char* separator;
  /// Whether an answer is the number of touches, and not their pattern.
  bool counts;
  const char* touch;
  const char* leave;
  /// The most that an input or an output may hold.
  std::size_t max_bytes;
};

/// Stops once it has more than `most`. A null file is empty.
inline std::string read_bytes(std::FILE* file, std::size_t most) {
  std::string bytes;
  for (int byte = 0; file != nullptr && bytes.size() <= most && (byte = std::getc(file)) != EOF;) {
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

}  // namespace square
