// The form in which a stream's cases are kept in memory, at a few dozen bytes each.
//
// A packed case is a head, followed by its name, its answer and its input. A text that is the exact
// text of a grid is kept as one bit a cell, and any other text as it is. The input is left out if
// the answer lights it, since it can then be computed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sets/records.hpp"

namespace fillsquare {

/// A view of one packed case. The bytes must outlive it.
class PackedCase {
 public:
  /// Appends the case of `line`, which must have a name, to `bytes`. The family of its record is
  /// stored as an index into `families`, to which a new one is added.
  static void append(std::string& bytes, std::vector<std::string>& families, const JsonLine& line,
                     std::uint32_t line_number);

  /// `bytes` points to where a call of `append` began to write.
  explicit PackedCase(const char* bytes);

  [[nodiscard]] std::string_view name() const { return {after_head_, head_.name_size}; }
  [[nodiscard]] std::uint32_t line_number() const { return head_.line_number; }
  [[nodiscard]] bool has(Role role) const { return form_of(role) != Form::none; }
  [[nodiscard]] bool has_record() const { return head_.family != 0; }

  /// `families` are those that `append` was given.
  [[nodiscard]] std::optional<Record> record(std::span<const std::string> families) const;

  /// These two are empty unless the case has the exact text of a grid in that role.
  [[nodiscard]] std::optional<Board> board() const;
  [[nodiscard]] std::optional<Pattern> answer() const;

  /// The text of the input or the answer, which the case must have. A result longer than `limit`
  /// may have been cut.
  [[nodiscard]] std::string text(Role role, std::size_t limit) const;

 private:
  /// How an input or an answer is kept. An input is `implied` if the answer lights it.
  enum class Form : std::uint8_t { none, text, cells, implied };

  /// Eleven bits hold any count of cells, which is at most 32 * 32.
  struct [[gnu::packed]] Head {
    std::uint32_t line_number;
    std::uint16_t name_size;
    Form answer : 2;
    Form input : 2;
    /// One more than the family's index, or 0 if the case has no record.
    unsigned family : 16;
    unsigned rows : 11;
    /// 0 for a square.
    unsigned columns : 6;
    /// These two are one more than their value, or 0 where the record has null.
    unsigned touches : 11;
    unsigned margin : 11;
  };

  [[nodiscard]] Form form_of(Role role) const {
    return role == Role::input ? head_.input : head_.answer;
  }
  /// Where the input or the answer is stored.
  [[nodiscard]] const char* start_of(Role role) const;

  Head head_;
  const char* after_head_;
};

}  // namespace fillsquare
