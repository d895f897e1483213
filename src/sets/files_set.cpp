// A set in a folder or a zip. Its files are paired into cases, and checked against any manifests
// and records beside them.
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "external/zip.hpp"
#include "sets/file_list.hpp"
#include "sets/polygon_samples.hpp"
#include "sets/records.hpp"
#include "support/staging.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// This is kept small, because a set may have millions of cases.
struct CaseEntry {
  std::string_view stem;
  const char* input = nullptr;
  const char* answer = nullptr;
  /// Null if the case has no record. Otherwise this and the next four members are from its record.
  const std::string* family = nullptr;
  std::int16_t rows = 0;
  std::int16_t columns = 0;
  /// These two are negative where the record has null.
  std::int16_t touches = -1;
  std::int16_t margin = -1;
  bool needs_record = false;
  /// Whether the case lies in or below a folder that has one of our manifests.
  bool in_part = false;
  /// An index into `prefixes_`.
  std::uint32_t folder = 0;
};

const char* file_called(std::string_view name, std::span<const ListedFile> files) {
  const auto file = std::ranges::find_if(files, [&](const ListedFile& each) {
    return each.role == Role::none && each.stem() == name;
  });
  return file == files.end() ? nullptr : file->path;
}

/// Whether `name` is like "round.toml", "Round.toml", "round.toml.txt", "round (1).toml" or
/// "round.tml".
bool resembles_round_file(std::string_view name) {
  constexpr std::string_view stem = "round";
  if (!equals_in_any_case(name.substr(0, stem.size()), stem)) return false;
  const std::string rest = lower_case(std::string(name.substr(stem.size())));
  return rest.find(".toml") != rest.npos || rest == ".tml" || rest == ".txt";
}

/// Of several outputs for one case, the one with the highest preference is taken.
int preference(std::string_view file) {
  return file.ends_with(".out") ? 2 : file.ends_with(".ans") ? 1 : 0;
}

class FilesSet final : public TestSet {
 public:
  FilesSet(std::shared_ptr<Store> store, std::string top, Role otherwise)
      : store_(std::move(store)), top_(std::move(top)), otherwise_(otherwise) {
    list_.walk(*store_, top_, otherwise, std::bind_front(&FilesSet::add_folder, this));
    path = store_->name();
    places = store_->real_places();
    test_folders = list_.test_folders;
    if (!parts.empty()) dialect = parts.front().manifest.dialect;
    holds_shards_ = is_folder_of_shards(parts);
    std::ranges::copy(manifest_faults(parts), std::back_inserter(faults));
  }

  [[nodiscard]] std::size_t size() const override { return cases_.size(); }

  [[nodiscard]] std::string name(std::size_t index) const override {
    const std::string& prefix = prefixes_[cases_[index].folder];
    if (!cases_[index].stem.empty()) return std::string(prefix).append(cases_[index].stem);
    // "7/input.txt" is case "7".
    return prefix.empty() ? "input" : prefix.substr(0, prefix.size() - 1);
  }

  [[nodiscard]] std::optional<Record> record(std::size_t index) const override {
    const CaseEntry& entry = cases_[index];
    if (entry.family == nullptr) return std::nullopt;
    const auto known = [](int value) { return value >= 0 ? std::optional(value) : std::nullopt; };
    return Record{
        {entry.rows, entry.columns}, *entry.family, known(entry.touches), known(entry.margin)};
  }

  [[nodiscard]] bool is_ours(std::size_t index) const override {
    return cases_[index].in_part || cases_[index].family != nullptr;
  }

  [[nodiscard]] bool has(std::size_t index, Role role) const override {
    return path_of(index, role) != nullptr;
  }

  [[nodiscard]] std::string file(std::size_t index, Role role) const override {
    return path_of(index, role) + (otherwise_ == Role::none ? 0 : top_.size());
  }

  [[nodiscard]] std::string read_start(std::size_t index, Role role,
                                       std::size_t limit) const override {
    return store_->read_start(path_of(index, role), limit);
  }

  [[nodiscard]] bool may_repeat(std::size_t one, std::size_t other) const override {
    const CaseEntry& first = cases_[one];
    const CaseEntry& second = cases_[other];
    if (first.folder == second.folder) return false;
    return holds_samples(prefixes_[first.folder]) || holds_samples(prefixes_[second.folder]) ||
           (first.stem == second.stem && !test_folders.empty()) ||
           store_->is_one_file(first.input, second.input);
  }

  [[nodiscard]] std::vector<std::size_t> sample_cases() const override {
    const std::set<std::string> marked = polygon_samples(*store_, test_folders);
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      const CaseEntry& entry = cases_[index];
      if (is_ours(index) || entry.input == nullptr) continue;
      if (is_sample_folder(prefixes_[entry.folder]) || marked.contains(entry.input))
        indices.push_back(index);
    }
    return indices;
  }

  [[nodiscard]] std::vector<std::string> faults_of(std::size_t index) const override {
    const CaseEntry& entry = cases_[index];
    std::vector<std::string> found = TestSet::faults_of(index);
    for (const auto& [file, noun] : {std::pair(entry.input, "input"), {entry.answer, "answer"}}) {
      const auto [first, last] = rivals_.equal_range(file);
      for (auto rival = first; rival != last; ++rival) {
        if (have_same_bytes(file, rival->second)) continue;
        found.push_back(fmt::format("two {} files that differ, {} and {}; keep one", noun,
                                    printable(file), printable(rival->second)));
      }
    }
    if (entry.needs_record && entry.family == nullptr)
      found.push_back(fmt::format("not listed in {}", records_name));
    if (holds_shards_ && !entry.in_part) found.emplace_back("in none of the shards");
    return found;
  }

  /// The zips in which a DMOJ problem may keep its cases: data.zip, or any zip beside init.yml.
  std::vector<const char*> archives;

 private:
  [[nodiscard]] const char* path_of(std::size_t index, Role role) const {
    return role == Role::input ? cases_[index].input : cases_[index].answer;
  }

  /// Two files may share a role if they are equal. A Kattis sample, for instance, has its answer
  /// twice: one to judge by and one to show.
  [[nodiscard]] bool have_same_bytes(const char* file, const char* other) const {
    try {
      return store_->read(file) == store_->read(other);
    } catch (const BadInput&) {
      return false;
    }
  }

  /// A round that was read as a bare set would lose its subtasks and limits without a word. So no
  /// set may hold a round.toml, nor a file that was probably meant to be one.
  void refuse_round_files(std::span<const ListedFile> files) const {
    for (const ListedFile& file : files) {
      const std::string_view stored = file.path;
      const std::string_view name = stored.substr(stored.rfind('/') + 1);
      if (!resembles_round_file(name)) continue;
      const std::filesystem::path found = store_->name() / stored;
      if (name != round_file)
        throw BadInput(
            fmt::format("{} would be ignored; rename it to {}", shown(found), round_file));
      throw BadInput(is_folder(store_->name())
                         ? fmt::format("{} holds a round, {}; give that folder itself",
                                       shown(store_->name()), shown(found.parent_path()))
                         : shown(store_->name()) +
                               " holds a round; unpack it, and give its folder");
    }
  }

  void add_folder(const std::string& prefix, std::span<const ListedFile> files) {
    if (otherwise_ == Role::none) refuse_round_files(files);
    begin_ = cases_.size();
    prefixes_.push_back(prefix);
    pair_files(files);
    const bool is_dmoj = file_called("init.yml", files) != nullptr;
    for (const ListedFile& file : files) {
      if (file.stem() == "data.zip" || (is_dmoj && file.stem().ends_with(".zip")))
        archives.push_back(file.path);
    }
    read_bookkeeping(prefix, files);
    for (auto entry = folder_begin(); entry != cases_.end(); ++entry)
      entry->folder = static_cast<std::uint32_t>(prefixes_.size() - 1);
  }

  std::deque<CaseEntry>::iterator folder_begin() {
    return cases_.begin() + static_cast<std::ptrdiff_t>(begin_);
  }

  /// The case with that stem in the current folder, or null.
  CaseEntry* find(std::string_view stem) {
    const auto entry = std::ranges::lower_bound(folder_begin(), cases_.end(), stem,
                                                naturally_before, &CaseEntry::stem);
    return entry != cases_.end() && entry->stem == stem ? &*entry : nullptr;
  }

  void pair_files(std::span<const ListedFile> files) {
    const auto are_unsure_pair = [](const ListedFile& a, const ListedFile& b) {
      return a.unsure && b.unsure && a.stem() == b.stem() && a.role != b.role;
    };
    const bool takes_unsure = otherwise_ != Role::none ||
                              std::ranges::adjacent_find(files, are_unsure_pair) != files.end();
    for (const ListedFile& file : files) {
      if (file.role == Role::none && otherwise_ == Role::answer)
        strays.emplace_back(file.path + top_.size());
      if (file.role == Role::none || (file.unsure && !takes_unsure)) continue;
      if (cases_.size() == begin_ || cases_.back().stem != file.stem() || otherwise_ == Role::input)
        cases_.push_back({file.stem()});
      const char*& place = file.role == Role::input ? cases_.back().input : cases_.back().answer;
      const char* other = file.path;
      if (place == nullptr || (otherwise_ == Role::answer && preference(other) > preference(place)))
        std::swap(place, other);
      if (other != nullptr) rivals_.emplace(place, other);
      if (other != nullptr && file.role == otherwise_) strays.emplace_back(other + top_.size());
    }
    // As on Hydro, "7.txt" is the input of case 7 if that case has an answer and no other input.
    for (const ListedFile& file : files) {
      if (file.role != Role::none || !std::string_view(file.path).ends_with(".txt")) continue;
      if (CaseEntry* const entry = find(file.stem()); entry != nullptr && entry->input == nullptr)
        entry->input = file.path;
    }
  }

  /// Runs `step`. If it throws BadInput, records that as a fault of the set and returns false.
  bool attempt(const std::function<void()>& step) {
    try {
      step();
      return true;
    } catch (const BadInput& error) {
      faults.emplace_back(error.what());
      return false;
    }
  }

  /// Whether cases are being added to the current folder, or were when a process was killed. In a
  /// corpus of format 2 or 3, a pending manifest may be the sign of that.
  [[nodiscard]] bool is_being_extended(const std::string& prefix,
                                       std::span<const ListedFile> files) const {
    return store_->has_folder(top_ + prefix + std::string(unfinished_addition)) ||
           file_called("manifest.json.pending", files) != nullptr;
  }

  // Reads the manifest and the records of the current folder. Either is useful without the other:
  // records show that a damaged manifest.json is ours, and they reveal a lost case even where a
  // setter has removed the manifest to hide the seed.
  void read_bookkeeping(const std::string& prefix, std::span<const ListedFile> files) {
    if (enclosing_ && !prefix.starts_with(*enclosing_)) enclosing_.reset();
    const char* const records_file = file_called(records_name, files);
    const char* const manifest_file = file_called(manifest_name, files);
    bool has_records = false;
    std::optional<Manifest> manifest;
    const bool damaged = !attempt([&] {
      // One record is far shorter than 4096 bytes, and the first shows whether the file is ours.
      const std::string start =
          records_file == nullptr ? "" : store_->read_start(records_file, 4096);
      has_records =
          parse_line(start.substr(0, start.find('\n'))).value_or(JsonLine{}).record.has_value();
      if (manifest_file != nullptr && (has_records || looks_like_manifest(store_->read_start(
                                                          manifest_file, max_manifest_bytes))))
        manifest = parse_manifest(store_->read(manifest_file, max_manifest_bytes),
                                  shown(store_->name() / manifest_file));
    });
    if (has_records || manifest || damaged) records = records_name;
    if (otherwise_ != Role::none) return faults.clear();

    bool needs_records = enclosing_.has_value();
    if (manifest) {
      if (!enclosing_) enclosing_ = prefix;
      const std::uint64_t committed =
          is_being_extended(prefix, files) ? manifest->total : UINT64_MAX;
      needs_records = attempt([&] {
        if (records_file == nullptr)
          throw BadInput(fmt::format("{}{} is missing", printable(prefix), records_name));
        read_records(records_file, &*manifest, committed);
      });
      parts.push_back({prefix, std::move(*manifest), begin_, cases_.size()});
    } else if (has_records && !enclosing_) {
      attempt([&] { read_records(records_file, nullptr, UINT64_MAX); });
    }
    for (auto entry = folder_begin(); entry != cases_.end(); ++entry) {
      entry->needs_record = needs_records;
      entry->in_part = enclosing_.has_value() || damaged;
    }
  }

  /// Reads the records of the current folder. Cases with numbers above `committed` are still being
  /// added, and are left out.
  void read_records(const char* file, const Manifest* manifest, std::uint64_t committed) {
    const auto is_pending = [&](std::string_view stem) {
      return parse_decimal(stem).value_or(0) > committed;
    };
    cases_.erase(
        std::ranges::remove_if(folder_begin(), cases_.end(), is_pending, &CaseEntry::stem).begin(),
        cases_.end());
    const std::size_t earlier_faults = faults.size();
    std::uint64_t line_number = 0;
    std::uint64_t listed = 0;
    const auto complain = [&](std::string_view cause) {
      if (faults.size() - earlier_faults == most_record_faults)
        throw BadInput(fmt::format("{}: too many faults to read further", printable(file)));
      faults.push_back(fmt::format("{}:{}: {}", printable(file), line_number, cause));
    };
    // The cases that have a record but no file.
    std::map<std::string, CaseEntry> lost;
    store_->for_each_line(file, [&](std::string_view text) {
      ++line_number;
      if (text.empty() || text == "\r") return;
      const JsonLine line = parse_line(text).value_or(JsonLine{});
      if (!line.record) return complain(not_a_record);
      const std::string& name = line.name.value();
      if (is_pending(name)) return;
      if (manifest != nullptr && !manifest->holds(name))
        return complain(
            fmt::format("{} has no case '{}'", manifest_name, printable(name.substr(0, 40))));
      // Records are usually in the order of the cases, which saves the search.
      const std::size_t guess = begin_ + listed;
      CaseEntry* entry =
          guess < cases_.size() && cases_[guess].stem == name ? &cases_[guess] : find(name);
      if (entry == nullptr)
        entry = &lost.try_emplace(name, CaseEntry{list_.keep(name)}).first->second;
      if (entry->family != nullptr)
        return complain(fmt::format("{} is listed twice", printable(name.substr(0, 40))));
      ++listed;
      entry->family = &*families_.emplace(line.record->family).first;
      entry->rows = static_cast<std::int16_t>(line.record->size.rows);
      entry->columns = static_cast<std::int16_t>(line.record->size.columns);
      if (line.dialect) dialect_name = *line.dialect;
      entry->touches = static_cast<std::int16_t>(line.record->touches.value_or(-1));
      entry->margin = static_cast<std::int16_t>(line.record->margin.value_or(-1));
    });
    for (const auto& [name, entry] : lost) cases_.push_back(entry);
    if (!lost.empty())
      std::ranges::sort(folder_begin(), cases_.end(), naturally_before, &CaseEntry::stem);
    if (manifest != nullptr && listed != manifest->count) {
      faults.push_back(fmt::format("{} lists {}, but {} counts {}", printable(file),
                                   counted(listed, "case"), manifest_name, manifest->count));
    }
  }

  std::shared_ptr<Store> store_;
  std::string top_;
  Role otherwise_;
  FileList list_;
  std::vector<std::string> prefixes_;
  /// A deque grows without holding two copies of itself.
  std::deque<CaseEntry> cases_;
  /// For a file of a case, the other files that claim the same role in that case.
  std::multimap<const char*, const char*> rivals_;
  std::set<std::string> families_;
  bool holds_shards_ = false;
  /// The index of the current folder's first case.
  std::size_t begin_ = 0;
  /// The prefix of the outermost corpus that the current folder lies in.
  std::optional<std::string> enclosing_;
};

}  // namespace

SharedSet list_store(const std::shared_ptr<Store>& store, const std::string& top, Role otherwise) {
  const auto outer = std::make_shared<FilesSet>(store, top, otherwise);
  if (outer->size() > 0 || outer->archives.size() != 1 || otherwise != Role::none) return outer;
  const char* const file = outer->archives[0];
  const std::shared_ptr<Store> zip =
      open_archive(store->name() / file, store->read(file, max_archive_bytes));
  const auto inner = std::make_shared<FilesSet>(zip, zip->top_folder(), otherwise);
  inner->path = outer->path;
  inner->places = outer->places;
  return inner;
}

}  // namespace fillsquare
