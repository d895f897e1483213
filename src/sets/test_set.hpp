// The one reader of test sets, ours or anyone's, and of submitted outputs. docs/validate.md lists
// the layouts that it understands.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "corpus/manifest.hpp"
#include "sets/file_names.hpp"
#include "sets/shards.hpp"
#include "sets/store.hpp"
#include "text/dialect.hpp"

namespace fillsquare {

/// A folder that has it is a round, and no test set.
inline constexpr std::string_view round_file = "round.toml";

/// What cases.jsonl, or a line of a stream, says of a case.
struct Record {
  Shape size;
  /// Raw bytes, which last as long as the corpus.
  std::string_view family;
  /// Empty for a board without a solution.
  std::optional<int> touches;
  std::optional<int> margin;

  friend bool operator==(const Record&, const Record&) = default;
};

/// Cases in natural order of their names. A case exists as soon as it has an input, an answer or a
/// record. Safe to read from many threads.
class TestSet : public std::enable_shared_from_this<TestSet> {
 public:
  virtual ~TestSet() = default;

  [[nodiscard]] virtual std::size_t size() const = 0;
  /// Such as "007" or "secret/3". Raw bytes: pass it through `printable` to show it.
  [[nodiscard]] virtual std::string name(std::size_t index) const = 0;
  [[nodiscard]] virtual std::optional<Record> record(std::size_t index) const = 0;
  /// Whether we wrote the case, as a manifest or a record shows.
  [[nodiscard]] virtual bool is_ours(std::size_t index) const = 0;

  [[nodiscard]] virtual bool has(std::size_t index, Role role) const = 0;
  /// The path of a file that the case has. A line of a stream stands for NAME.in and NAME.out.
  [[nodiscard]] virtual std::string file(std::size_t index, Role role) const = 0;
  /// Its bytes, as `Store::read_start` gives them.
  [[nodiscard]] virtual std::string read_start(std::size_t index, Role role,
                                               std::size_t limit) const = 0;

  /// Its board or its answer, if it is known without reading that the file is their exact text.
  [[nodiscard]] virtual std::optional<Board> known_board(std::size_t /*index*/) const { return {}; }
  [[nodiscard]] virtual std::optional<Pattern> known_answer(std::size_t /*index*/) const {
    return {};
  }

  /// Whether two cases with inputs may have one board: one is a sample, or they are in different
  /// groups, as links to one file or under one name in a problem package.
  [[nodiscard]] virtual bool may_repeat(std::size_t one, std::size_t other) const = 0;
  /// What the listing shows to be wrong with a case, a printable line each.
  [[nodiscard]] virtual std::vector<std::string> faults_of(std::size_t index) const;

  /// Whether it came from stdin or a pipe, so that it has no name by which to read it again.
  [[nodiscard]] bool was_piped() const {
    return places.empty() || path.native().starts_with("/dev/");
  }
  /// Empty without a record.
  [[nodiscard]] std::string_view family(std::size_t index) const;
  /// That of our own corpus or of a folder of its shards; empty for other people's sets.
  [[nodiscard]] std::optional<Recipe> recipe() const;
  /// The whole file. Throws BadInput if it is missing, or longer than `limit`.
  [[nodiscard]] std::string read(std::size_t index, Role role,
                                 std::size_t limit = max_text_bytes) const;
  /// As `read_input` reads it.
  [[nodiscard]] Input input(std::size_t index, const Dialect& text) const;

  /// As the user gave it.
  std::filesystem::path path;
  /// The files and folders on disk that it is read from, with links followed.
  std::vector<std::filesystem::path> places;
  /// Those of the whole, a printable line each: of manifests, records, shards and a stream's lines.
  std::vector<std::string> faults;
  /// The folders that have one of our manifests.
  std::vector<CorpusPart> parts;
  /// If it holds problem packages: their test folders, outside which nothing of them is read.
  std::vector<std::string> test_folders;
  /// Among outputs: the files that are no case's.
  std::vector<std::string> strays;
  /// The text of the cases that we wrote. A manifest has it whole, and a record has only its name.
  Dialect dialect = own_dialect();
  std::string dialect_name;
  /// What messages call the records or the manifest that it has; empty for neither.
  std::string_view records;
};

using SharedSet = std::shared_ptr<const TestSet>;

struct Listing {
  /// What a file such as "7.txt" is, whose name does not tell. `none` is for a test set, `input`
  /// for boards and `answer` for outputs.
  Role otherwise = Role::none;
  /// A folder that is left out, if it lies below.
  std::filesystem::path skipped = {};
  /// Those that read a stream.
  int threads = 0;
};

/// A folder, a zip or JSON Lines, told apart by what they hold; "-" is stdin. Throws BadInput for
/// anything else, and Error if it cannot be listed or its manifest is of a newer format. A folder
/// or zip without cases stands for the archive of DMOJ in it, if it has one.
[[nodiscard]] SharedSet open_set(const std::filesystem::path& path, const Listing& listing = {});
[[nodiscard]] SharedSet open_set(OpenFile file, const Listing& listing = {});

/// What lies in the folder `top` of a store, which is empty or ends in a slash.
[[nodiscard]] SharedSet list_store(const std::shared_ptr<Store>& store, const std::string& top,
                                   Role otherwise);

[[nodiscard]] SharedSet read_stream(OpenFile file, int threads);

/// The manifest that `path` is, or that the folder or zip `path` has. That of a whole set of shards
/// describes them all. Throws BadInput if there is none.
[[nodiscard]] Manifest manifest_in(const std::filesystem::path& path);

/// With the layouts that would be understood.
[[nodiscard]] std::string no_cases_message(const TestSet& set);

}  // namespace fillsquare
