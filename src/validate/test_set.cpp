#include "validate/test_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "support/errors.hpp"
#include "support/words.hpp"
#include "validate/attempt.hpp"

namespace fillsquare {

TestSet::TestSet(const Corpus& set, const Dialect& text, bool all_ours)
    : corpus(set), dialect(text), all_ours_(all_ours), size_(set.size()) {
  if (dialect.is_own()) return;
  left_out_.resize(corpus.size());
  std::set<int> sizes;
  for (std::size_t index = 0; index < corpus.size(); ++index) {
    if (!is_translated(index)) continue;
    try {
      const int size = corpus.board(index).size();
      if (std::ranges::binary_search(dialect.sizes, size)) continue;
      sizes.insert(size);
      left_out_[index] = true;
      --size_;
    } catch (const BadInput&) {
      continue;  // The fault is named when the case has its turn.
    }
  }
  if (sizes.empty()) return;
  const std::string found = sizes_phrase(std::vector(sizes.begin(), sizes.end()));
  const std::string allowed =
      fmt::format("{} has only {}", dialect.name, sizes_phrase(dialect.sizes));
  if (size_ == 0)
    throw Error(fmt::format("{} has {}, but {}", shown(corpus.path()), found, allowed));
  omission_ = fmt::format("left out {} of {}, as {}", counted(corpus.size() - size_, "case"), found,
                          allowed);
}

Input TestSet::input(std::size_t index) const {
  Input input = corpus.input(index, text_of(index));
  require_answers(dialect, input, shown(corpus.path() / corpus.input_file(index)));
  return input;
}

}  // namespace fillsquare
