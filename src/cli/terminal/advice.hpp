// Remedies and hints, put into words and commands.
#pragma once

#include "cli/options/arguments.hpp"
#include "export/package.hpp"
#include "report/page.hpp"
#include "review/review.hpp"

namespace fillsquare::cli {

using report::Advice;

/// Where commands are to be typed.
enum class TypedIn {
  current_folder,
  /// A report may be read anywhere, so it names files from the folder that holds the round or set.
  folder_around_set,
};

/// The remedies in order. A command carries those of `arguments` that the review depended on.
[[nodiscard]] std::vector<Advice> advice_on(const Round& round, std::span<const Remedy> remedies,
                                            const Arguments& arguments,
                                            TypedIn where = TypedIn::current_folder);

/// Each sentence, with its commands indented below it.
[[nodiscard]] std::vector<std::string> advice_lines(std::span<const Advice> advice);

/// The commands that make the set again, in the folder that holds it. It must have a recipe.
[[nodiscard]] std::vector<std::string> recipe_commands(const Round& round);

/// A hint in terms of flags, with the punctuation that joins it to its cause.
[[nodiscard]] std::string hint_text(Hint hint, const std::string& value = "");

/// The remark with its advice, as a flag or, in a round, as a key.
[[nodiscard]] std::string remark_text(const Settings& settings, const packages::Remark& remark);

}  // namespace fillsquare::cli
