// What the names of files and folders say in the test sets that people keep.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fillsquare {

/// The longest path in a zip or a stream. It also bounds the depth of a walk.
inline constexpr std::size_t max_name_bytes = 1024;

enum class Role : std::uint8_t { none, input, answer };

struct FileMeaning {
  Role role;
  /// What names its case: "7" in "7.ans" and in "output7.txt", "ex_7" in "ex_input7.txt".
  std::string stem;
  /// Its name could be chance, as in "my_output1.txt", unless a file of the other role fits it.
  bool unsure = false;
};

/// `otherwise` is the role of a file such as "7.txt", whose name does not tell.
[[nodiscard]] FileMeaning meaning_of_file(std::string_view name, Role otherwise);

/// What a folder called "input", "outputs" or the like holds.
[[nodiscard]] Role role_of_folder(std::string_view name);

/// Hidden files, what file managers leave behind, and the folders in which a problem package keeps
/// files that are wrong on purpose.
[[nodiscard]] bool is_ignored(std::string_view name);

/// Whether a folder such as "data/sample/" holds cases that the real tests may repeat.
[[nodiscard]] bool holds_samples(std::string_view prefix);

/// The number that `name` starts with: 0 if it is empty, the largest value for none or a huge one.
[[nodiscard]] std::uint64_t leading_number(std::string_view name);

/// A total order in which "2" comes before "10", and which follows that of `leading_number`.
[[nodiscard]] bool naturally_before(std::string_view a, std::string_view b);

}  // namespace fillsquare
