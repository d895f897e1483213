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

/// A folder with this file is a round, and not a bare set.
inline constexpr std::string_view round_file = "round.toml";

/// What cases.jsonl, or a line of a stream, says of a case.
struct Record {
  Shape size;
  /// Raw bytes, which are valid as long as the set lives.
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
  /// The case's name, such as "007" or "secret/3". Pass these raw bytes through `printable` to show
  /// them.
  [[nodiscard]] virtual std::string name(std::size_t index) const = 0;
  [[nodiscard]] virtual std::optional<Record> record(std::size_t index) const = 0;
  /// Whether we wrote the case, as a manifest or a record shows.
  [[nodiscard]] virtual bool is_ours(std::size_t index) const = 0;

  [[nodiscard]] virtual bool has(std::size_t index, Role role) const = 0;
  /// The path of a file that the case has. A line of a stream stands for NAME.in and NAME.out.
  [[nodiscard]] virtual std::string file(std::size_t index, Role role) const = 0;
  /// The start of that file, as `Store::read_start` gives it.
  [[nodiscard]] virtual std::string read_start(std::size_t index, Role role,
                                               std::size_t limit) const = 0;

  /// The case's board or answer, if the set already knows that the file is its exact text. This
  /// saves reading and parsing the file.
  [[nodiscard]] virtual std::optional<Board> known_board(std::size_t /*index*/) const { return {}; }
  [[nodiscard]] virtual std::optional<Pattern> known_answer(std::size_t /*index*/) const {
    return {};
  }

  /// Whether two cases may have the same board without that being a fault. They must be in
  /// different folders, and then one is a sample, or both are links to one file, or they have the
  /// same name in a problem package.
  [[nodiscard]] virtual bool may_repeat(std::size_t one, std::size_t other) const = 0;
  /// The indices, ascending, of the cases that a problem package shows in its statement: those in
  /// a folder "sample", and those that Polygon's problem.xml marks.
  [[nodiscard]] virtual std::vector<std::size_t> sample_cases() const { return {}; }
  /// The faults of a case that show without reading its files, as a printable line each.
  [[nodiscard]] virtual std::vector<std::string> faults_of(std::size_t index) const;

  /// Whether the set came from stdin or a pipe, so that it cannot be read again by its name.
  [[nodiscard]] bool was_piped() const {
    return places.empty() || path.native().starts_with("/dev/");
  }
  /// The case's family, or empty if it has no record.
  [[nodiscard]] std::string_view family(std::size_t index) const;
  /// The recipe of a corpus or of a folder of its shards. Empty for any other set.
  [[nodiscard]] std::optional<Recipe> recipe() const;
  /// The whole file. Throws BadInput if it is missing, or longer than `limit`.
  [[nodiscard]] std::string read(std::size_t index, Role role,
                                 std::size_t limit = max_text_bytes) const;
  /// The case's boards, read by `read_input` in the dialect `text`.
  [[nodiscard]] Input input(std::size_t index, const Dialect& text) const;

  /// The set's path as the user gave it.
  std::filesystem::path path;
  /// The files and folders on disk that the set is read from, with links followed.
  std::vector<std::filesystem::path> places;
  /// The faults of the set as a whole, as a printable line each. They concern manifests, records,
  /// shards and the lines of a stream.
  std::vector<std::string> faults;
  /// The folders that have one of our manifests.
  std::vector<CorpusPart> parts;
  /// If the set holds problem packages, their test folders. Nothing else of a package is read.
  std::vector<std::string> test_folders;
  /// When the set is a solver's outputs, the files that belong to no case.
  std::vector<std::string> strays;
  /// The dialect of the cases that we wrote. A manifest stores the whole dialect, and a record only
  /// its name.
  Dialect dialect = own_dialect();
  std::string dialect_name;
  /// What messages call the set's records, such as "cases.jsonl". Empty if it has neither records
  /// nor a manifest.
  std::string_view records;
};

using SharedSet = std::shared_ptr<const TestSet>;

struct Listing {
  /// The role of a file such as "7.txt", whose name shows none. Use `none` to list a test set,
  /// `input` to list boards, and `answer` to list a solver's outputs.
  Role otherwise = Role::none;
  /// A folder that is left out, if it lies below.
  std::filesystem::path skipped = {};
  /// The number of threads that parse a stream.
  int threads = 0;
};

/// Opens a folder, a zip or JSON Lines, which are told apart by their contents; "-" is stdin. A
/// folder or zip that has no cases but one DMOJ archive stands for that archive. Throws BadInput
/// for anything else, and Error if the set cannot be listed or its manifest is of a newer format.
[[nodiscard]] SharedSet open_set(const std::filesystem::path& path, const Listing& listing = {});
[[nodiscard]] SharedSet open_set(OpenFile file, const Listing& listing = {});

/// The set in the folder `top` of a store. `top` is empty or ends in a slash.
[[nodiscard]] SharedSet list_store(const std::shared_ptr<Store>& store, const std::string& top,
                                   Role otherwise);

[[nodiscard]] SharedSet read_stream(OpenFile file, int threads);

/// Reads the manifest `path`, or the one in the folder or zip `path`. For a complete folder of
/// shards, the result describes the whole corpus. Throws BadInput if there is none.
[[nodiscard]] Manifest manifest_in(const std::filesystem::path& path);

/// Says that `set` holds no cases, with examples of the layouts that would be understood.
[[nodiscard]] std::string no_cases_message(const TestSet& set);

}  // namespace fillsquare
