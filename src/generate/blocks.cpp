// Turns the groups of a layout into cases, one block at a time. pool.hpp explains blocks.
#include <algorithm>
#include <stdexcept>

#include "fillsquare/generate.hpp"
#include "generate/layout.hpp"

namespace fillsquare {

Blocks::Blocks(const Layout& layout) : total_(layout.total) {
  std::uint64_t before = 0;
  for (const Group& group : layout.groups) {
    const std::uint64_t begin = std::max(before, layout.begin) - before;
    const std::uint64_t end = std::clamp(layout.end, before, before + group.count) - before;
    if (begin < end) {
      slices_.push_back({&group, before, begin, end});
      starts_.push_back(starts_.back() + (end - 1) / block_cases - begin / block_cases + 1);
    }
    before += group.count;
  }
}

Blocks::Made Blocks::make(std::uint64_t block, const std::function<void(LaneCases)>& take) const {
  const std::size_t which = std::ranges::upper_bound(starts_, block) - starts_.begin() - 1;
  const auto& [group, cases_before, slice_begin, slice_end] = slices_[which];
  const std::uint64_t own_block = slice_begin / block_cases + block - starts_[which];
  const std::uint64_t end = std::min(slice_end, (own_block + 1) * block_cases);
  const BoardSet* const passed_over = group->pool->passed_over();

  const bool is_listed = group->pool->is_listed();
  Made made{.shape = group->shape};
  Batch& batch = scratch_batch();
  std::uint64_t candidate = group->pool->block_start(own_block);
  for (std::uint64_t next = own_block * block_cases; next < end; candidate += batch.count) {
    const int missing = static_cast<int>(end - next);
    // The count is rounded up to 32, since a vector solves about that many boards at once anyway.
    group->pool->fill(candidate, std::min((missing + 31) / 32 * 32, batch_lanes), batch);
    if (batch.count == 0) throw std::logic_error("a pool ran out of the boards that it reserved");
    active_path().solve(batch);

    std::array<std::uint8_t, batch_lanes> lanes;
    int found = 0;
    int lane = 0;
    for (; lane < batch.count && found < missing; ++lane) {
      lanes[found] = static_cast<std::uint8_t>(lane);
      found += is_listed || is_case(batch, lane, passed_over) ? 1 : 0;
    }
    // A shard may begin within a block.
    const std::uint64_t first = std::clamp(slice_begin, next, next + found);
    const auto in_shard = std::span(lanes).first(found).subspan(first - next);
    next += found;
    if (next < slice_begin) continue;
    if (!is_listed)
      made.tied += std::count(batch.margin.begin(), batch.margin.begin() + lane, std::int16_t{0});
    made.kept += in_shard.size();
    if (in_shard.empty()) continue;
    take({batch, in_shard, group->family, case_name(cases_before + first + 1, total_)});
  }
  return made;
}

Summary generate(const Recipe& recipe, const std::function<void(const Case&)>& receive,
                 const RunOptions& options) {
  return generate_layout(layout_of(recipe, options), receive, options);
}

Summary generate_layout(const Layout& layout, const std::function<void(const Case&)>& receive,
                        const RunOptions& options) {
  return run_blocks<std::vector<Case>>(
      layout, options,
      [](LaneCases found, std::vector<Case>& cases) {
        for (const int lane : found.lanes) {
          cases.push_back(
              {found.name, std::string(found.family),
               found.batch.boards.get<Board>(found.batch.shape, lane),
               found.batch.solution(lane).value_or(Solution{Pattern(found.batch.shape)})});
          advance_name(found.name);
        }
      },
      [&](const std::vector<Case>& cases) {
        for (const Case& each : cases) receive(each);
      });
}

}  // namespace fillsquare
