// The setter's statements, read together with their pictures.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "round/round.hpp"

namespace fillsquare {

/// The limit for each file of a statement. It leaves room for a PDF full of photographs.
inline constexpr std::size_t max_statement_bytes = 64 << 20;

/// A setter writes one of the first three. HTML is only made from Markdown.
enum class StatementKind { tex, markdown, pdf, html };

/// The kind as a message names it, such as "TeX" or "a PDF".
[[nodiscard]] std::string_view kind_name(StatementKind kind);

/// Something in a statement that would not reach contestants as the setter meant it.
struct StatementFault {
  enum class Kind {
    /// It names a picture or a file that cannot be had.
    missing_file,
    /// It was written for other sizes or another text.
    outdated,
    /// Its text cannot be converted, or would change its meaning.
    garbled,
  };

  Kind kind;
  std::filesystem::path file;
  std::size_t line;
  /// One printable line, without the place.
  std::string cause;
  /// For a missing file: where it would be found.
  std::filesystem::path wanted = {};
  /// For an outdated statement: the comment that would be right.
  std::string comment = {};
};

struct Statement {
  StatementKind kind;
  /// TeX and Markdown are UTF-8.
  std::string bytes;
  /// Such as "de" or "pt-BR".
  std::string language = "en";
  /// The bytes of each picture, under the name that `bytes` has for it. Every judge accepts that
  /// name.
  std::map<std::string, std::string> pictures = {};
  /// The faults that were found while reading it. `check_statement` returns these and all others.
  std::vector<StatementFault> faults = {};
  /// Its path, as the user gave it.
  std::filesystem::path file = {};
  /// The resolved path of every file that was read for it, starting with its own.
  std::vector<std::filesystem::path> places = {};
};

/// What the setter says about one sample, in one language.
struct Explanation {
  /// The name of the sample.
  std::string sample;
  /// It is Markdown. Its pictures can lie in one folder with those of every statement.
  Statement text;
};

/// The statements of the round in the folder `round`. Throws BadInput for one that is misnamed.
[[nodiscard]] std::vector<std::filesystem::path> statement_files(
    const std::filesystem::path& round);

/// English comes first, and is the language of a file that is not named NAME.LANGUAGE.EXTENSION.
/// Nothing is read from outside the folder `round` or, if that is empty, a statement's own folder.
/// Throws BadInput for a file that is no statement, or the second of its kind and language.
[[nodiscard]] std::vector<Statement> read_statements(std::span<const std::filesystem::path> files,
                                                     const std::filesystem::path& round = {});

/// The explanations of the round's samples, which will be shown within `statements`.
[[nodiscard]] std::vector<Explanation> read_explanations(const Round& round,
                                                         std::span<const Statement> statements);

}  // namespace fillsquare
