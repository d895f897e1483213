// The lines of cases.jsonl, written straight from the lanes of a batch.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "corpus/manifest.hpp"
#include "generate/layout.hpp"

namespace fillsquare {

/// A buffer of text that can be written in place. Unlike a std::string, it does not zero its room
/// again each time that it is reused.
class TextBuffer {
 public:
  void clear() { length_ = 0; }
  [[nodiscard]] std::string_view text() const { return {bytes_.data(), length_}; }

  /// Returns where up to `room` more bytes may be written. Pass the end of what was written to
  /// `grow_to`.
  [[nodiscard]] char* end_with_room(std::size_t room) {
    if (bytes_.size() < length_ + room) bytes_.resize(length_ + room);
    return bytes_.data() + length_;
  }
  void append(std::string_view more) {
    grow_to(std::ranges::copy(more, end_with_room(more.size())).out);
  }
  void grow_to(const char* end) { length_ = end - bytes_.data(); }

 private:
  std::vector<char> bytes_;
  std::size_t length_ = 0;
};

/// A record in cases.jsonl has only the facts. One in a stream also has the input and the output.
enum class RecordForm { facts, facts_and_texts };

void append_records(const LaneCases& cases, const Dialect& dialect, RecordForm form,
                    TextBuffer& buffer);

/// The record of one case, in any dialect. It has the case's source unless that is empty.
[[nodiscard]] std::string record_of(const std::string& name, const Addition& each,
                                    const Dialect& dialect, RecordForm form);

/// The names and the contents of a case's two files. The input comes last, since other tools take
/// its presence to mean that the case is there.
[[nodiscard]] std::array<std::pair<std::string, std::string>, 2> files_of(const std::string& name,
                                                                          const Board& board,
                                                                          const Dialect& dialect);

}  // namespace fillsquare
