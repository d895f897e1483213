// The sizes take turns, smallest first. Each gives its fixed edge boards, and then in each round
// one case from every family. Families whose boards are costly to make come only in some rounds.
#include "generate/sampler.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "generate/families/families.hpp"
#include "puzzle/rule.hpp"
#include "solve/answers.hpp"
#include "support/pipeline.hpp"

namespace fillsquare {
namespace {

/// Remembers the boards of one shape in bounded memory. A small shape has a bit for each board.
/// Larger boards are hashed to shared bits, so a few new ones are mistaken for repeats; once half
/// of those bits are set, all are cleared.
class SeenBoards {
 public:
  /// `shared_bits` is a power of two.
  SeenBoards(Shape shape, std::size_t shared_bits)
      : is_small_(shape.cells() <= most_walked_cells),
        bits_(is_small_ ? std::size_t{1} << shape.cells() : shared_bits) {}

  /// Remembers `board`, and returns whether it is new.
  bool insert(const Board& board, std::uint64_t hash) {
    std::uint64_t bit = is_small_ ? 0 : hash & (bits_.size() - 1);
    for (int r = 0; is_small_ && r < board.rows(); ++r) bit = bit << board.columns() | board.row(r);
    if (bits_[bit]) return false;
    if (!is_small_ && ++set_ == bits_.size() / 2) {
      bits_.assign(bits_.size(), false);
      set_ = 0;
    }
    bits_[bit] = true;
    return true;
  }

 private:
  bool is_small_;
  std::vector<bool> bits_;
  std::size_t set_ = 0;
};

using WantedTest = std::function<bool(const Board&)>;

/// The cases of one family at one size, whose streams take turns.
class Supply {
 public:
  Supply(std::string_view name, std::vector<BoardStream> streams) : family(name) {
    for (BoardStream& stream : streams) streams_.push_back({std::move(stream)});
  }

  [[nodiscard]] bool is_random() const { return family == families().front().name; }

  /// The next case that is `wanted`; empty once there are no more.
  std::optional<Board> next(const WantedTest& wanted) {
    while (!streams_.empty()) {
      Cursor& current = streams_.front();
      if (current.next_chunk == 0) refill(current);
      while (given_ < waiting_.boards.size()) {
        if (!wanted(waiting_.boards[given_++])) continue;
        current.wasted_work = 0;
        return waiting_.boards[given_ - 1];
      }
      // A stream is given up after a sixteenth of the work that a recipe would waste on it, since
      // other families can take its place. Random boards are never given up, however few of them
      // fall to one shard.
      const bool gives_up = current.stream.chunks == BoardStream::endless && !is_random() &&
                            current.wasted_work > current.stream.wasted_work_limit / 16;
      if (!gives_up && current.next_chunk < current.stream.chunks) streams_.push_back(current);
      streams_.pop_front();
      if (!streams_.empty()) refill(streams_.front());
    }
    return std::nullopt;
  }

  std::string_view family;

 private:
  struct Cursor {
    BoardStream stream;
    std::uint64_t next_chunk = 0;
    std::uint64_t wasted_work = 0;
  };

  void refill(Cursor& current) {
    solve_chunk(current.stream, current.next_chunk++, waiting_);
    current.wasted_work += waiting_.work;
    // With a stream for each number of touches, only a few boards of each chunk are used, so that
    // every number comes up soon.
    constexpr std::size_t few = 4;
    given_ = streams_.size() > 1 ? std::max(waiting_.boards.size(), few) - few : 0;
  }

  std::deque<Cursor> streams_;
  Chunk waiting_;
  std::size_t given_ = 0;
};

/// The cases of one size.
class SizeSampler {
 public:
  SizeSampler(std::uint64_t seed, Shape size, const Dialect& dialect)
      : is_costly_(nullity(size) > 10),
        // Where one run takes many boards, making the boards of the other families would take
        // longer than solving them. So each round then has 32 uniform boards.
        uniform_share_(!is_costly_ && dialect.boards_per_file() > 1 ? 32 : 1) {
    for (const Board& board : fixed_edge_boards(size)) {
      if (has_one_answer(dialect, minimum_in(dialect, board))) opening_.push_back(board);
    }
    for (const Family& family : families()) {
      const std::uint64_t key = derive(group_key(seed, size, family.name), "stress");
      std::vector<BoardStream> streams = family_streams(family, size, {}, key, dialect).streams;
      Random(key).shuffle(streams);
      supplies_.emplace_back(family.name, std::move(streams));
    }
    for (const auto& [family, stream] :
         dialect_streams(dialect, size, group_key(seed, size, "dialect"))) {
      // Where a dialect limits the touches, nearly every uniform board is over the limit, so the
      // dialect's own random boards are needed too.
      if (family != "random" || dialect.most_touches)
        supplies_.emplace_back(family, std::vector{stream});
    }
  }

  std::optional<Sample> next(const WantedTest& wanted) {
    while (!opening_.empty()) {
      const Board board = opening_.front();
      opening_.pop_front();
      if (wanted(board)) return Sample{board, "edge"};
    }
    while (!supplies_.empty()) {
      if (turn_ == supplies_.size()) {
        turn_ = 0;
        ++round_;
      }
      Supply& supply = supplies_[turn_];
      // At a costly size, the families other than `random` come only in every 16th round.
      if (is_costly_ && !supply.is_random() && round_ % 16 != 15) {
        ++turn_;
      } else if (const std::optional<Board> board = supply.next(wanted)) {
        if (round_ < early_rounds || !supply.is_random() || ++given_ == uniform_share_) {
          given_ = 0;
          ++turn_;
        }
        return Sample{*board, supply.family};
      } else {
        given_ = 0;
        supplies_.erase(supplies_.begin() + static_cast<std::ptrdiff_t>(turn_));
      }
    }
    return std::nullopt;
  }

 private:
  /// For this many rounds all families have equal shares, so that a short search sees each of them.
  static constexpr std::uint64_t early_rounds = 256;

  /// Whether a board has over a thousand solutions, which makes the searches of most families slow.
  bool is_costly_;
  /// The number of uniform boards in each round after the early ones.
  int uniform_share_;
  std::deque<Board> opening_;
  std::vector<Supply> supplies_;
  std::size_t turn_ = 0;
  /// The number of uniform boards that the current turn has given.
  int given_ = 0;
  std::uint64_t round_ = 0;
};

}  // namespace

struct Sampler::State {
  struct Size {
    SizeSampler sampler;
    SeenBoards seen;
    std::vector<Sample> ready = {};
  };

  /// Makes the next cases of all sizes in parallel. Their number doubles with each call, so that a
  /// short search is cheap, up to 8192 in all, which bounds the memory. Fewer than 4096 are not
  /// worth starting threads for.
  void refill() {
    rounds = std::min(2 * rounds + 1, std::max<std::size_t>(8192 / sizes.size(), 1));
    run_in_order<bool>(
        sizes.size(), {.threads = rounds * sizes.size() < 4096 ? 1 : threads},
        [&](std::uint64_t index, bool&) {
          auto& [sampler, seen, ready] = sizes[index];
          const WantedTest wanted = [this, &known = seen](const Board& board) {
            const std::uint64_t hash = fingerprint(board);
            return (shard.count == 1 || mix(hash) % shard.count == shard.index - 1) &&
                   known.insert(board, hash);
          };
          ready.clear();
          for (std::optional<Sample> each; ready.size() < rounds && (each = sampler.next(wanted));)
            ready.push_back(*each);
        },
        [](bool) { return true; });
    std::erase_if(sizes, [](const Size& size) { return size.ready.empty(); });
    round = turn = 0;
  }

  Shard shard;
  int threads;
  std::vector<Size> sizes = {};
  std::size_t rounds = 0;
  std::size_t round = 0;
  std::size_t turn = 0;
};

Sampler::Sampler(std::uint64_t seed, const Sizes& sizes, Shard shard, const Dialect& dialect,
                 int threads)
    : state_(std::make_unique<State>(State{shard, threads})) {
  // The sizes share 8 MiB of bits.
  const std::size_t shared_bits = (std::size_t{1} << 26) / std::bit_ceil(sizes.size());
  for (const Shape size : sorted_sizes(sizes))
    state_->sizes.push_back({{seed, size, dialect}, {size, shared_bits}});
}

Sampler::~Sampler() = default;

std::optional<Sample> Sampler::next() {
  State& state = *state_;
  while (!state.sizes.empty()) {
    if (state.round == state.rounds) {
      state.refill();
    } else if (state.turn == state.sizes.size()) {
      state.turn = 0;
      ++state.round;
    } else if (const auto& ready = state.sizes[state.turn++].ready; state.round < ready.size()) {
      return ready[state.round];
    }
  }
  return std::nullopt;
}

}  // namespace fillsquare
