// The setter's statements, read together with their pictures.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "round/round.hpp"

namespace fillsquare {

inline constexpr std::size_t max_statement_bytes = 64 << 20;

/// HTML is only ever converted to.
enum class StatementKind { tex, markdown, pdf, html };

/// "TeX", or "a PDF".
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
  /// By the names that the text has for them, which every judge takes.
  std::map<std::string, std::string> pictures = {};
  /// Those that showed in reading it. `check_statement` finds all.
  std::vector<StatementFault> faults = {};
  /// As the user named it.
  std::filesystem::path file = {};
  /// The real places of all that was read for it, with its own first.
  std::vector<std::filesystem::path> places = {};
};

/// Those of the round in the folder `round`. Throws BadInput for one that is misnamed.
[[nodiscard]] std::vector<std::filesystem::path> statement_files(
    const std::filesystem::path& round);

/// English comes first, and is the language of a file that is not named NAME.LANGUAGE.EXTENSION.
/// Nothing is read from outside the folder `round` or, if that is empty, a statement's own folder.
/// Throws BadInput for a file that is no statement, or the second of its kind and language.
[[nodiscard]] std::vector<Statement> read_statements(std::span<const std::filesystem::path> files,
                                                     const std::filesystem::path& round = {});

}  // namespace fillsquare
