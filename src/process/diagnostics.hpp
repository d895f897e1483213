// Reading a compiler's output: its errors, its warnings, and signs of trouble with the machine.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "process/languages.hpp"
#include "process/run.hpp"

namespace fillsquare {

/// The offset of the line in `errors` that best explains why the compilation failed.
[[nodiscard]] std::size_t first_error_in(std::string_view errors);

/// The output of a failed compilation, cut to a readable length. If the compiler was stopped at a
/// limit, the first line says so.
[[nodiscard]] std::string errors_of(const Run& run);

/// The first few warnings in `output` that may explain a failure of the program.
[[nodiscard]] std::string warnings_in(const Language& language, std::string_view output);

/// The cause, if the compilation failed through the machine's fault, as on a full disk. A phrase
/// that also occurs in `source` does not count, since the compiler may only be quoting it.
[[nodiscard]] std::optional<std::string_view> machine_trouble(const Run& run,
                                                              std::string_view source);

}  // namespace fillsquare
