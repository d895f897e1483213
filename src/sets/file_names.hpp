// What the name of a file or folder says about its role in someone's test set.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fillsquare {

/// The longest path in a zip or a stream. It is longer than any real one, and bounds the depth of a
/// walk.
inline constexpr std::size_t max_name_bytes = 1024;

enum class Role : std::uint8_t { none, input, answer };

struct FileMeaning {
  Role role;
  /// The name of the file's case: "7" in "7.ans" and in "output7.txt", "ex_7" in "ex_input7.txt".
  std::string stem;
  /// Whether the role word could be there by chance, as in "my_output1.txt". Such files count only
  /// in a folder where two of them form a case.
  bool unsure = false;
};

/// `otherwise` is the role given to a file such as "7.txt", whose name shows none.
[[nodiscard]] FileMeaning meaning_of_file(std::string_view name, Role otherwise);

/// The role of the files in a folder called "input", "outputs" or the like.
[[nodiscard]] Role role_of_folder(std::string_view name);

/// Whether a listing leaves `name` out. That goes for hidden files, what file managers leave
/// behind, and the folders in which a problem package keeps files that are wrong on purpose.
[[nodiscard]] bool is_ignored(std::string_view name);

/// Whether a folder such as "data/sample/" holds the samples of a problem.
[[nodiscard]] bool is_sample_folder(std::string_view prefix);

/// Whether a folder holds cases that the real tests may repeat: samples, or pretests.
[[nodiscard]] bool holds_samples(std::string_view prefix);

/// The number that `name` starts with. It is 0 for an empty name, and the largest value if the name
/// starts with no digit or the number is too large.
[[nodiscard]] std::uint64_t leading_number(std::string_view name);

/// A total order in which "2" comes before "10". It agrees with the order of `leading_number`.
[[nodiscard]] bool naturally_before(std::string_view a, std::string_view b);

}  // namespace fillsquare
