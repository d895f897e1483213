// The chase on vectors, compiled once per instruction set.
//
// A chase holds a row of many boards in two vectors of 16-bit lanes:
//
//     narrow (to 16 columns)   a | board 0 | board 1 | ...     b | board L | board L+1 | ...
//     wide                     a | columns 0..15 of each |     b | columns 16..31 of the same |
//
// Sizes with few solutions are limited by the vector units, the others by the stores of the
// transform: one for each solution and each two bits of nullity.
#include <limits>

#include "solve/batch.hpp"
#include "solve/lane_plan.hpp"

// Arrays of vectors rule out SVE, and further targets would only lengthen the build.
#ifndef HWY_DISABLED_TARGETS
#define HWY_WANT_AVX3_DL
// Only Highway's headers are used, because its library takes milliseconds to load. So there is
// nothing for its assertions to call, and `highway_paths` has to know what each target needs.
#define HWY_IS_DEBUG_BUILD 0
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#define HWY_DISABLED_TARGETS \
  (~(HWY_AVX3_DL | HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_NEON | HWY_EMU128 | HWY_SCALAR))
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/batch_kernel.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.

#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
HWY_BEFORE_NAMESPACE();
namespace fillsquare::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::ScalableTag<std::uint16_t>;
using SignedWords = hn::ScalableTag<std::int16_t>;
using Vector = hn::Vec<Words>;
constexpr int word_lanes = static_cast<int>(hn::MaxLanes(Words()));

struct Rows {
  Vector a;
  Vector b;
};

HWY_INLINE Rows operator^(Rows x, Rows y) { return {hn::Xor(x.a, y.a), hn::Xor(x.b, y.b)}; }
HWY_INLINE Vector words(std::uint32_t value) {
  return hn::Set(Words(), static_cast<std::uint16_t>(value));
}

HWY_INLINE Vector load(const void* lanes) {
  return hn::Load(Words(), static_cast<const std::uint16_t*>(lanes));
}
HWY_INLINE void store(Vector values, void* lanes) {
  hn::Store(values, Words(), static_cast<std::uint16_t*>(lanes));
}

/// Chases the boards from `lane` on, as many as two vectors hold.
template <bool Narrow>
class Chaser {
 public:
  static constexpr int lanes = Narrow ? 2 * word_lanes : word_lanes;

  HWY_INLINE Chaser(Batch& batch, const LanePlan& plan, int lane)
      : batch_(batch), plan_(plan), shape_(batch.shape), lane_(lane) {}

  /// Stores each board's base solution, or marks the board as unsolvable.
  HWY_INLINE void find_any() const {
    const Rows residue =
        chase<true>(product(plan_.plan->correction, shape_.columns, chase<false>(broadcast(0))));
    store(Narrow ? residue.a : hn::Or(residue.a, residue.b), &batch_.unsolvable[lane_]);
    if constexpr (Narrow) store(residue.b, &batch_.unsolvable[lane_ + word_lanes]);
  }

  /// Replaces each base solution by the minimum that was chosen.
  HWY_INLINE void apply_choice() const {
    const Rows choice = {
        load(&batch_.choice_low[lane_]),
        load(Narrow ? &batch_.choice_low[lane_ + word_lanes] : &batch_.choice_high[lane_])};
    chase<true>(row_of(batch_.patterns, 0) ^
                product(plan_.quiet_first_row, plan_.plan->nullity(), choice));
  }

 private:
  static HWY_INLINE Rows broadcast(Row row) {
    return {words(row), words(Narrow ? row : row >> 16)};
  }

  HWY_INLINE std::uint16_t* second_half(LaneGrids& grids, int r) const {
    return Narrow ? &grids.low[r][lane_ + word_lanes] : &grids.high[r][lane_];
  }

  HWY_INLINE Rows row_of(LaneGrids& grids, int r) const {
    return {load(&grids.low[r][lane_]), load(second_half(grids, r))};
  }

  /// Chases from the first row `touches`, and returns the residue. With `Keep`, it also stores the
  /// pattern.
  template <bool Keep>
  HWY_INLINE Rows chase(Rows touches) const {
    const Rows full = broadcast(full_row(shape_.columns));
    Rows above = broadcast(0);
    for (int r = 0; r < shape_.rows; ++r) {
      if constexpr (Keep) {
        store(touches.a, &batch_.patterns.low[r][lane_]);
        store(touches.b, second_half(batch_.patterns, r));
      }
      const Rows right = {hn::Add(touches.a, touches.a), hn::Add(touches.b, touches.b)};
      const Rows left = {hn::ShiftRight<1>(touches.a), hn::ShiftRight<1>(touches.b)};
      Rows lit = row_of(batch_.boards, r) ^ above ^ touches ^ right ^ left;
      if constexpr (!Narrow) {
        lit = lit ^ Rows { hn::ShiftLeft<15>(touches.b), hn::ShiftRight<15>(touches.a) };
      }
      above = touches;
      touches = {hn::AndNot(lit.a, full.a), hn::AndNot(lit.b, full.b)};
    }
    return touches;
  }

  /// Per lane, the XOR of `matrix[i]` over the set bits i of `bits` below `length`.
  static HWY_INLINE Rows product(const std::array<Row, max_size>& matrix, int length, Rows bits) {
    Rows sum = broadcast(0);
    for (int i = 0; i < length; ++i) {
      const Rows row = broadcast(matrix[i]);
      const Vector bit = words(1U << i % 16);
      const Rows source = Narrow ? bits : i < 16 ? Rows{bits.a, bits.a} : Rows{bits.b, bits.b};
      sum = sum ^ Rows {
        hn::IfThenElseZero(hn::TestBit(source.a, bit), row.a),
            hn::IfThenElseZero(hn::TestBit(source.b, bit), row.b)
      };
    }
    return sum;
  }

  Batch& batch_;
  const LanePlan& plan_;
  Shape shape_;
  int lane_;
};

/// Counts the touches of the solutions of the boards from `lane` on, and chooses the first minimum.
template <bool Bytes>
class Minimiser {
 public:
  static constexpr int lanes = Bytes ? 2 * word_lanes : word_lanes;

  HWY_INLINE Minimiser(Batch& batch, const LanePlan& plan, int lane)
      : batch_(batch), plan_(plan), shape_(batch.shape), lane_(lane) {}

  HWY_INLINE void count_touches() const {
    const auto population = [](Counts cells) {
      return hn::BitCast(CountTag(),
                         hn::PopulationCount(hn::BitCast(hn::RebindToUnsigned<CountTag>(), cells)));
    };
    Counts sum = counts(0);
    for_each_part([&](int, Counts cells) { sum = hn::Add(sum, population(cells)); });
    store_numbers(batch_.touches, widen(sum));
    store_numbers(batch_.margin, {words(0xFFFF), words(0xFFFF)});
  }

  HWY_INLINE void choose() const {
    Counts parts[4 * max_size];
    for_each_part([&](int part, Counts cells) { parts[part] = cells; });
    const int nullity = plan_.plan->nullity();
    const Best best = nullity <= table_bits ? best_of_few(parts, nullity) : best_of_many(parts);
    store_numbers(batch_.touches, widen(hn::Sub(best.fewest, counts(Bytes ? -byte_bias : 0))));
    store_numbers(batch_.margin, widen(hn::Sub(best.runner_up, best.fewest)));
    const Rows block = widen(best.block);
    store_numbers(batch_.choice_low, widen(best.entry) ^ Rows{hn::ShiftLeft<table_bits>(block.a),
                                                              hn::ShiftLeft<table_bits>(block.b)});
    store_numbers(batch_.choice_high, {hn::ShiftRight<16 - table_bits>(block.a), words(0)});
  }

 private:
  using Count = std::conditional_t<Bytes, std::int8_t, std::int16_t>;
  using CountTag = hn::ScalableTag<Count>;
  /// One count per board. In bytes, the boards of two vectors of words alternate.
  using Counts = hn::Vec<CountTag>;

  static constexpr int table_size = 1 << table_bits;

  /// The choice with the fewest touches is block * table_size + entry.
  struct Best {
    Counts fewest;
    Counts runner_up;
    Counts entry;
    Counts block;
  };

  static HWY_INLINE Best none_yet() {
    const Counts most = counts(std::numeric_limits<Count>::max());
    return {most, most, counts(0), counts(0)};
  }

  static HWY_INLINE Counts counts(int value) {
    return hn::Set(CountTag(), static_cast<Count>(value));
  }

  static HWY_INLINE Counts repeated_counts(std::uint32_t repeated) {
    return hn::BitCast(CountTag(), hn::Set(hn::ScalableTag<std::uint32_t>(), repeated));
  }

  static HWY_INLINE Rows widen(Counts values) {
    const Vector both = hn::BitCast(Words(), values);
    if constexpr (Bytes) return {hn::And(both, words(0xFF)), hn::ShiftRight<8>(both)};
    return {both, words(0)};
  }

  HWY_INLINE void store_numbers(Batch::Numbers& numbers, Rows values) const {
    store(values.a, &numbers[lane_]);
    if constexpr (Bytes) store(values.b, &numbers[lane_ + word_lanes]);
  }

  /// Calls `take(part, cells)` for each part of the stored patterns, numbered as in a LaneCell.
  template <class Take>
  HWY_INLINE void for_each_part(Take take) const {
    for (int half = 0; half * 16 < shape_.columns; ++half) {
      const LaneGrids::Plane& plane = half == 0 ? batch_.patterns.low : batch_.patterns.high;
      for (int r = 0; r < shape_.rows; ++r) {
        const Vector a = load(&plane[r][lane_]);
        if constexpr (Bytes) {
          const Vector b = load(&plane[r][lane_ + word_lanes]);
          take(4 * r + 2 * half,
               hn::BitCast(CountTag(), hn::Or(hn::And(a, words(0xFF)), hn::ShiftLeft<8>(b))));
          take(4 * r + 2 * half + 1,
               hn::BitCast(CountTag(), hn::Or(hn::ShiftRight<8>(a), hn::And(b, words(0xFF00)))));
        } else {
          take(4 * r + half, hn::BitCast(CountTag(), a));
        }
      }
    }
  }

  /// Counts the touches in one region. Going region by region keeps the count in a register.
  static HWY_INLINE Counts touches_in(const LaneRegion& region, const Counts* parts) {
    Counts sum = counts(0);
    for (const LaneCell& cell : region.cells) {
      const auto touched = hn::TestBit(parts[cell.part], repeated_counts(cell.bit));
      sum = hn::Sub(sum, hn::VecFromMask(CountTag(), touched));
    }
    return sum;
  }

  /// The Walsh-Hadamard transform. It takes two stages at a time, so `length` must be a power of
  /// four.
  static HWY_INLINE void transform(Counts* table, int length) {
    for (int stride = 1; stride < length; stride *= 4) {
      for (Counts* start = table; start != table + length; start += 4 * stride) {
        for (Counts* at = start; at != start + stride; ++at) {
          const Counts low_sum = hn::Add(at[0], at[stride]);
          const Counts low_difference = hn::Sub(at[0], at[stride]);
          const Counts high_sum = hn::Add(at[2 * stride], at[3 * stride]);
          const Counts high_difference = hn::Sub(at[2 * stride], at[3 * stride]);
          at[0] = hn::Add(low_sum, high_sum);
          at[stride] = hn::Add(low_difference, high_difference);
          at[2 * stride] = hn::Sub(low_sum, high_sum);
          at[3 * stride] = hn::Sub(low_difference, high_difference);
        }
      }
    }
  }

  static HWY_INLINE void scan(const Counts* table, int length, const std::uint32_t* weight,
                              Best& best) {
    Counts entry = counts(0);
    for (int i = 0; i < length; ++i, entry = hn::Add(entry, counts(1))) {
      const Counts touches = hn::Add(table[i], repeated_counts(weight[i]));
      best.entry = hn::IfThenElse(hn::Lt(touches, best.fewest), entry, best.entry);
      best.runner_up = hn::Min(best.runner_up, hn::Max(best.fewest, touches));
      best.fewest = hn::Min(best.fewest, touches);
    }
  }

  /// For a nullity up to `table_bits`, where one transform covers every choice.
  HWY_INLINE Best best_of_few(const Counts* parts, int nullity) const {
    Counts table[table_size];
    const int length = 1 << (nullity + nullity % 2);
    for (int i = 0; i < length; ++i) table[i] = counts(0);
    for (const LaneRegion& region : plan_.regions) {
      table[region.covered_by] = touches_in(region, parts);
    }
    transform(table, length);
    Best best = none_yet();
    scan(table, 1 << nullity, plan_.weight.data(), best);
    return best;
  }

  /// Fixing the high bits of the choice fixes a sign for each region; the signed counts then fold
  /// into a small table, whose transform covers the low bits.
  HWY_INLINE Best best_of_many(const Counts* parts) const {
    Best best = none_yet();
    const int regions = static_cast<int>(plan_.regions.size());
    Counts counters[max_size * max_size];
    for (int i = 0; i < regions; ++i) counters[i] = touches_in(plan_.regions[i], parts);
    const int blocks = static_cast<int>(plan_.plan->choices() >> table_bits);
    for (int block = 0; block < blocks; ++block) {
      Counts table[table_size];
      for (Counts& entry : table) entry = counts(0);
      for (int i = 0; i < regions; ++i) {
        const std::uint32_t region = plan_.regions[i].covered_by;
        const Counts sign = counts(-__builtin_parity(region >> table_bits & block));
        Counts& entry = table[region % table_size];
        entry = hn::Add(entry, hn::Sub(hn::Xor(counters[i], sign), sign));
      }
      transform(table, table_size);
      const Counts before = best.fewest;
      scan(table, table_size, &plan_.weight[block * table_size], best);
      best.block = hn::IfThenElse(hn::Lt(best.fewest, before), counts(block), best.block);
    }
    return best;
  }

  Batch& batch_;
  const LanePlan& plan_;
  Shape shape_;
  int lane_;
};

template <class Part, void (Part::*Step)() const>
HWY_NOINLINE void on_all_lanes(Batch& batch, const LanePlan& plan) {
  for (int lane = 0; lane < batch.count; lane += Part::lanes) (Part(batch, plan, lane).*Step)();
}

template <class Chases, class Counting>
void solve_with(Batch& batch) {
  const LanePlan& plan = lane_plan_for(batch.shape);
  on_all_lanes<Chases, &Chases::find_any>(batch, plan);
  if (plan.plan->nullity() == 0)
    return on_all_lanes<Counting, &Counting::count_touches>(batch, plan);
  on_all_lanes<Counting, &Counting::choose>(batch, plan);
  on_all_lanes<Chases, &Chases::apply_choice>(batch, plan);
}

void solve_batch(Batch& batch) {
  constexpr std::array ways = {
      solve_with<Chaser<false>, Minimiser<false>>, solve_with<Chaser<false>, Minimiser<true>>,
      solve_with<Chaser<true>, Minimiser<false>>, solve_with<Chaser<true>, Minimiser<true>>};
  ways[(batch.shape.columns <= 16 ? 2 : 0) + (has_byte_counts(batch.shape) ? 1 : 0)](batch);
}

}  // namespace fillsquare::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace fillsquare {

std::vector<VectorPath> highway_paths() {
  std::vector<VectorPath> paths;
  const auto add = [&](bool supported, const VectorPath& path) {
    if (supported && path.solve != nullptr) paths.push_back(path);
  };
#if HWY_ARCH_X86
  // These checks include the operating system's support for the wider registers.
  __builtin_cpu_init();
  const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                    __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  const bool ice_lake =
      avx512 && __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
      __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq") &&
      __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("gfni");
  add(ice_lake, {"avx512-icl", HWY_CHOOSE_AVX3_DL(solve_batch)});
  add(avx512, {"avx512", HWY_CHOOSE_AVX3(solve_batch)});
  add(avx2, {"avx2", HWY_CHOOSE_AVX2(solve_batch)});
  add(sse4, {"sse4", HWY_CHOOSE_SSE4(solve_batch)});
#else
  // Every 64-bit Arm has NEON. The target also allows AES instructions, but the kernel has none.
  add(HWY_ARCH_ARM_A64 != 0, {"neon", HWY_CHOOSE_NEON(solve_batch)});
#endif
  return paths;
}

}  // namespace fillsquare
#endif
