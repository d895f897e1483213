#include "sets/file_names.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

#include "support/lines.hpp"
#include "support/words.hpp"
#include "support/written_files.hpp"

namespace fillsquare {
namespace {

struct RoleWord {
  std::string_view word;
  Role role;
};

/// The first match wins, so a word must come before its own prefixes: "input" before "in".
constexpr std::array<RoleWord, 9> role_words = {{{"input", Role::input},
                                                 {"inp", Role::input},
                                                 {"in", Role::input},
                                                 {"output", Role::answer},
                                                 {"out", Role::answer},
                                                 {"ou", Role::answer},
                                                 {"answer", Role::answer},
                                                 {"ans", Role::answer},
                                                 {"expected", Role::answer}}};

Role role_of_word(std::string_view text) {
  for (const auto& [word, role] : role_words) {
    if (equals_in_any_case(text, word)) return role;
  }
  return Role::none;
}

std::string_view leading_digits(std::string_view text) {
  return text.substr(0, std::ranges::find_if_not(text, is_digit) - text.begin());
}

bool is_number(std::string_view text) { return !text.empty() && leading_digits(text) == text; }

/// The characters that may join a role word to the rest of a name.
constexpr std::string_view joints = "._- ";

/// Takes the role from "input7", "out_7", "7-input", "7.in" or a bare "input".
FileMeaning without_role_word(std::string_view stem) {
  if (is_number(stem)) return {Role::none, std::string(stem)};
  if (const std::size_t last = stem.find_last_of(joints); last != std::string_view::npos) {
    const Role role = role_of_word(stem.substr(last + 1));
    if (role != Role::none) return {role, std::string(stem.substr(0, last))};
  }
  for (const auto& [word, role] : role_words) {
    if (!equals_in_any_case(stem.substr(0, word.size()), word)) continue;
    std::string_view rest = stem.substr(word.size());
    if (rest.size() > 1 && joints.find(rest[0]) != std::string_view::npos) rest.remove_prefix(1);
    if (rest.empty() || is_digit(rest[0])) return {role, std::string(rest)};
  }
  return {Role::none, std::string(stem)};
}

/// Takes the role from before a final number, as in "ex_input7", "sum.in7" or "sum.in.7". The word
/// must have at least `least` letters.
FileMeaning without_inner_word(std::string_view stem, std::size_t least) {
  const std::size_t number = stem.find_last_not_of("0123456789") + 1;
  if (number > 0 && number < stem.size()) {
    const std::size_t end = stem[number - 1] == '.' ? number - 1 : number;
    const std::size_t start = stem.substr(0, end).find_last_of(joints) + 1;
    const Role role = role_of_word(stem.substr(start, end - start));
    if (role != Role::none && end - start >= least) {
      return {role, std::string(stem.substr(0, start)).append(stem.substr(number)), true};
    }
  }
  return {Role::none, std::string(stem)};
}

}  // namespace

FileMeaning meaning_of_file(std::string_view name, Role otherwise) {
  constexpr std::size_t whole_word = std::string_view("input").size();
  const std::size_t dot = std::min(name.rfind('.'), name.size());
  const std::string_view stem = name.substr(0, dot);
  const std::string_view extension = name.substr(std::min(dot + 1, name.size()));
  if (const Role role = role_of_word(extension); role != Role::none) {
    // A role word before a number is dropped, so that "input7.in" pairs with "output7.out". One at
    // the end is kept: the stem of "zoom-in.in" is "zoom-in".
    const FileMeaning meaning = without_role_word(stem);
    const bool numbered =
        meaning.role != Role::none && !meaning.stem.empty() && stem.ends_with(meaning.stem);
    return {role, numbered ? meaning.stem : without_inner_word(stem, whole_word).stem};
  }
  // Polygon has "07" and "07.a".
  if (is_number(name))
    return {otherwise == Role::none ? Role::input : otherwise, std::string(name)};
  if (is_number(stem) && extension == "a") return {Role::answer, std::string(stem)};
  if (equals_in_any_case(stem, "readme")) return {Role::none, std::string(name)};
  if (extension.empty() || equals_in_any_case(extension, "txt")) {
    FileMeaning meaning = without_role_word(stem);
    if (meaning.role == Role::none) meaning = without_inner_word(stem, whole_word);
    if (meaning.role != Role::none) return meaning;
    if (!extension.empty()) return {otherwise, std::string(stem)};
  }
  FileMeaning meaning = without_role_word(name);  // "input.7"
  if (is_number(meaning.stem)) return meaning;
  return extension.empty() ? FileMeaning{Role::none, std::string(name)}
                           : without_inner_word(name, 2);
}

Role role_of_folder(std::string_view name) {
  const Role role = role_of_word(name);
  const bool plural = name.ends_with('s') || name.ends_with('S');
  return role == Role::none && plural ? role_of_word(name.substr(0, name.size() - 1)) : role;
}

bool is_ignored(std::string_view name) {
  constexpr std::array<std::string_view, 14> names = {
      "__MACOSX",      "Thumbs.db",         "desktop.ini",     "Makefile.in",    "MANIFEST.in",
      "invalid_input", "invalid_inputs",    "invalid_answer",  "invalid_output", "invalid_outputs",
      "valid_output",  "testing_tool_test", "validator-tests", "checker-tests"};
  return name.starts_with('.') || name.ends_with('~') || name.ends_with(".files") ||
         name == written_files_name || std::ranges::count(names, name) > 0;
}

bool is_sample_folder(std::string_view prefix) {
  return prefix.starts_with("sample/") || prefix.find("/sample/") != prefix.npos;
}

bool holds_samples(std::string_view prefix) {
  return is_sample_folder(prefix) || ("/" + std::string(prefix)).ends_with("/pretests/");
}

std::uint64_t leading_number(std::string_view name) {
  constexpr std::uint64_t none = std::numeric_limits<std::uint64_t>::max();
  const std::string_view digits = leading_digits(name);
  std::uint64_t number = 0;
  for (const char digit : digits) {
    if (number >= none / 10) return none;
    number = number * 10 + (digit - '0');
  }
  return digits.empty() && !name.empty() ? none : number;
}

bool naturally_before(std::string_view a, std::string_view b) {
  // A name is a list of pieces: numbers, by value, and other bytes, which come after any number.
  const auto take_piece = [](std::string_view& rest) {
    std::string_view piece = leading_digits(rest);
    const bool number = !piece.empty();
    if (!number) piece = rest.substr(0, 1);
    rest.remove_prefix(piece.size());
    while (number && piece.starts_with('0')) piece.remove_prefix(1);
    return std::tuple(!number, piece.size(), piece);
  };
  std::string_view rest_a = a;
  std::string_view rest_b = b;
  while (!rest_a.empty() && !rest_b.empty()) {
    const auto piece_a = take_piece(rest_a);
    const auto piece_b = take_piece(rest_b);
    if (piece_a != piece_b) return piece_a < piece_b;
  }
  return rest_a.empty() && rest_b.empty() ? a < b : rest_a.empty();
}

}  // namespace fillsquare
