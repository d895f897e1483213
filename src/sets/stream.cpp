// A set that is given as JSON Lines. The stream is read once, in blocks that are parsed in
// parallel, and each case is kept in memory in the form of packed_case.hpp.
#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "sets/packed_case.hpp"
#include "sets/records.hpp"
#include "support/lines.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// Whether a folder could have a case of that name.
bool is_case_name(std::string_view name) {
  if (name.size() > max_name_bytes || name.find('\0') != name.npos) return false;
  for (std::size_t end = 0; end != name.npos; name.remove_prefix(end + 1)) {
    end = name.find('/');
    if (name.substr(0, end).empty() || is_ignored(name.substr(0, end))) return false;
  }
  return true;
}

/// The order that the cases would have in a folder: natural order, with a folder's own cases before
/// those of its subfolders.
bool comes_before(std::string_view a, std::string_view b) {
  const auto is_number = [](std::string_view name) {
    return std::ranges::all_of(name, [](char letter) { return is_digit(letter); });
  };
  if (a.size() == b.size() && is_number(a) && is_number(b)) return a < b;
  for (;;) {
    const std::size_t end_a = a.find('/');
    const std::size_t end_b = b.find('/');
    if ((end_a == a.npos) != (end_b == b.npos)) return end_a == a.npos;
    if (end_a == a.npos || a.substr(0, end_a) != b.substr(0, end_b))
      return naturally_before(a.substr(0, end_a), b.substr(0, end_b));
    a.remove_prefix(end_a + 1);
    b.remove_prefix(end_b + 1);
  }
}

/// The packed cases of some consecutive lines.
struct Block {
  std::string bytes;
  std::vector<std::string> families;
  std::uint64_t first_line = 0;
};

/// A block with its text and all that parsing found, which is needed only until the block is added
/// to the set.
struct ParsedBlock : Block {
  std::string text;
  std::uint32_t lines = 0;
  std::vector<std::uint32_t> starts;
  /// Each fault has the number of its line within the block.
  std::vector<std::pair<std::uint32_t, std::string>> faults;
  /// Whether parsing stopped at a line that is too long.
  bool is_cut = false;
  /// Whether the block's names ascend, as those of our own streams do.
  bool is_in_order = true;
  std::string first_name;
  std::string last_name;
  std::string dialect;

  void parse() {
    bytes.clear();
    families.clear();
    starts.clear();
    faults.clear();
    dialect.clear();
    lines = 0;
    is_in_order = true;
    text.reserve(text.size() + line_padding);
    for (std::string_view rest = text; !rest.empty(); ++lines) {
      const std::size_t end = std::min(rest.find('\n'), rest.size());
      is_cut = end > max_text_bytes;
      if (is_cut) return;
      if (std::string fault = add(rest.substr(0, end), end == rest.size()); !fault.empty())
        faults.emplace_back(lines, std::move(fault));
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
  }

 private:
  /// Adds the case of one line. Returns the line's fault, or an empty text.
  std::string add(std::string_view whole, bool lacks_end) {
    const std::optional<JsonLine> line = parse_line(whole, /*is_padded=*/true);
    if (!line) {
      if (Line any; !Lines(decode(whole)).next(any)) return "";
      return lacks_end && whole.find('\r') == whole.npos
                 ? "the stream ends within this line; it may have been cut short"
                 : "not a whole JSON object in UTF-8, on one line that ends in LF or CRLF";
    }
    if (!line->name) return R"("name" needs a string)";
    if (!is_case_name(*line->name))
      return fmt::format("'{}' cannot name a case", printable(line->name->substr(0, 40)));
    if (!line->input && !line->output) return R"(neither "input" nor "output" has a string)";
    store(*line);
    return std::string(line->input && line->claims_record && !line->record ? not_a_record : "");
  }

  void store(const JsonLine& line) {
    if (line.record && line.input && line.dialect) dialect = *line.dialect;
    if (starts.empty()) first_name = *line.name;
    is_in_order = is_in_order && (starts.empty() || comes_before(last_name, *line.name));
    last_name = *line.name;
    starts.push_back(static_cast<std::uint32_t>(bytes.size()));
    PackedCase::append(bytes, families, line, lines);
  }
};

/// Hands out a stream as UTF-8, in blocks of whole lines.
class BlockReader {
 public:
  explicit BlockReader(OpenFile file) : file_(std::move(file)) {
    const std::string_view encoding = marked_encoding(file_.start);
    if (!encoding.empty() && encoding != "UTF-8") converter_.emplace(encoding);
    rest_ = converter_ ? converter_->convert(file_.start) : std::move(file_.start);
  }

  /// Returns false at the end. Of a line that is too long, only enough is read to show that.
  bool next(std::string& text) {
    // A few hundred cases: enough work for a thread, and small enough to stay in its cache.
    constexpr std::size_t block_bytes = 1 << 17;
    text.assign(rest_);
    while (!ended_ && (text.size() < block_bytes ||
                       (text.rfind('\n') == text.npos && text.size() <= max_text_bytes))) {
      const std::size_t old = text.size();
      text.resize(old + block_bytes);
      text.resize(old + read_into(file_.file.get(), std::span(text).subspan(old), file_.name));
      ended_ = text.size() == old;
      if (converter_) text.replace(old, text.npos, converter_->convert(text.substr(old)));
    }
    const std::size_t end =
        ended_ || text.rfind('\n') == text.npos ? text.size() : text.rfind('\n') + 1;
    rest_.assign(text, end);
    text.resize(end);
    return end > 0;
  }

 private:
  OpenFile file_;
  std::optional<Utf8Converter> converter_;
  std::string rest_;
  bool ended_ = false;
};

class StreamSet final : public TestSet {
 public:
  StreamSet(OpenFile file, int threads) {
    path = file.name;
    places = file.real_places();
    BlockReader reader(std::move(file));
    run_in_order<ParsedBlock>(
        UINT64_MAX, {.threads = threads}, [](std::uint64_t, ParsedBlock& block) { block.parse(); },
        std::bind_front(&StreamSet::add_block, this),
        [&](ParsedBlock& block) { return reader.next(block.text); });
    if (!is_in_order_) sort_cases();
    // A line that cannot be read has its own fault, and explains a gap.
    if (faults.empty()) find_gaps();
  }

  [[nodiscard]] std::size_t size() const override { return cases_.size(); }
  [[nodiscard]] std::string name(std::size_t index) const override {
    return std::string(stored(cases_[index]).name());
  }

  [[nodiscard]] std::optional<Record> record(std::size_t index) const override {
    const Place place = cases_[index];
    return has_twin(index) ? std::nullopt : stored(place).record(blocks_[place.block].families);
  }

  [[nodiscard]] bool is_ours(std::size_t index) const override {
    return stored(cases_[index]).has_record() && !has_twin(index);
  }

  [[nodiscard]] bool has(std::size_t index, Role role) const override {
    return stored(cases_[index]).has(role);
  }

  [[nodiscard]] std::string file(std::size_t index, Role role) const override {
    return name(index) + (role == Role::input ? ".in" : ".out");
  }

  [[nodiscard]] std::string read_start(std::size_t index, Role role,
                                       std::size_t limit) const override {
    const PackedCase packed = stored(cases_[index]);
    if (const auto twin = twins_.find(packed.name()); twin != twins_.end()) {
      throw BadInput(fmt::format("{}:{}: line {} has the name '{}' too; keep one", shown(path),
                                 twin->second, line_of(cases_[index]), printable(packed.name())));
    }
    return packed.text(role, limit);
  }

  [[nodiscard]] std::optional<Board> known_board(std::size_t index) const override {
    return has_twin(index) ? std::nullopt : stored(cases_[index]).board();
  }

  [[nodiscard]] std::optional<Pattern> known_answer(std::size_t index) const override {
    return has_twin(index) ? std::nullopt : stored(cases_[index]).answer();
  }

  [[nodiscard]] bool may_repeat(std::size_t one, std::size_t other) const override {
    const std::string first = name(one).substr(0, name(one).rfind('/') + 1);
    const std::string second = name(other).substr(0, name(other).rfind('/') + 1);
    return first != second && (holds_samples(first) || holds_samples(second));
  }

 private:
  struct Place {
    std::uint32_t block;
    std::uint32_t start;
  };

  [[nodiscard]] PackedCase stored(Place place) const {
    return PackedCase(blocks_[place.block].bytes.data() + place.start);
  }

  /// Whether another line has the same name, so that neither can be trusted.
  [[nodiscard]] bool has_twin(std::size_t index) const {
    return !twins_.empty() && twins_.contains(stored(cases_[index]).name());
  }

  [[nodiscard]] std::uint64_t line_of(Place place) const {
    return blocks_[place.block].first_line + stored(place).line_number();
  }

  void sort_cases() {
    const auto name_of = [&](Place place) { return stored(place).name(); };
    std::ranges::stable_sort(cases_, comes_before, name_of);
    for (std::size_t i = 1; i < cases_.size(); ++i) {
      if (name_of(cases_[i]) == name_of(cases_[i - 1]))
        twins_.emplace(name_of(cases_[i]), line_of(cases_[i]));
    }
    cases_.erase(std::ranges::unique(cases_, {}, name_of).begin(), cases_.end());
  }

  /// We number our cases without gaps, so a gap shows that lines were lost. The first number may be
  /// anything, since a shard can start anywhere.
  void find_gaps() {
    std::optional<std::uint64_t> previous;
    std::uint64_t missing = 0;
    std::string first_gap;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      const PackedCase packed = stored(cases_[index]);
      const auto number = packed.has_record() ? parse_decimal(packed.name()) : std::nullopt;
      if (number && previous && *number > *previous + 1) {
        if (missing == 0) {
          first_gap =
              fmt::format("{}:{}: case {} follows case {}", shown(path), line_of(cases_[index]),
                          packed.name(), stored(cases_[index - 1]).name());
        }
        missing += *number - *previous - 1;
      }
      previous = number;
    }
    if (missing > 0)
      faults.push_back(fmt::format("{}; the stream lacks {}", first_gap, counted(missing, "case")));
  }

  bool add_block(ParsedBlock& block) {
    block.first_line = std::exchange(next_line_, next_line_ + block.lines);
    for (const auto& [line, cause] : block.faults) {
      if (faults.size() == most_record_faults)
        throw BadInput(fmt::format("{}; too many faults follow to read further", faults.front()));
      faults.push_back(fmt::format("{}:{}: {}", shown(path), block.first_line + line, cause));
    }
    if (block.is_cut)
      throw BadInput(fmt::format("{}:{}: a line is {}", shown(path), next_line_, too_large()));
    if (!block.starts.empty())
      is_in_order_ &=
          block.is_in_order &&
          (cases_.empty() || comes_before(stored(cases_.back()).name(), block.first_name));
    if (!block.dialect.empty()) dialect_name = block.dialect;
    if (!block.families.empty()) records = "its record";
    for (const std::uint32_t start : block.starts)
      cases_.push_back({static_cast<std::uint32_t>(blocks_.size()), start});
    blocks_.push_back(block);
    return true;
  }

  std::vector<Block> blocks_;
  /// A deque grows without holding two copies of itself.
  std::deque<Place> cases_;
  /// For each name that several lines have, the number of its second line.
  std::map<std::string, std::uint64_t, std::less<>> twins_;
  std::uint64_t next_line_ = 1;
  bool is_in_order_ = true;
};

}  // namespace

SharedSet read_stream(OpenFile file, int threads) {
  return std::make_shared<StreamSet>(std::move(file), threads);
}

}  // namespace fillsquare
