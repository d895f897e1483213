// The kinds of Error that callers tell apart. Any other Error means that the job cannot go on.
#pragma once

#include <string>

#include "fillsquare/error.hpp"

namespace fillsquare {

/// The contents of a file or a recipe are wrong, or a path leads nowhere. Only this kind of error
/// may become a fault of a set or a verdict; trouble with the machine never does.
class BadInput : public Error {
 public:
  using Error::Error;
};

/// What the caller can ask for instead. The command line puts each into words, with its flags.
enum class Hint {
  other_destination,
  move_away,
  allow_replacing,
  fewer_cases,
  fewer_cases_or_more_sizes,
  more_cases,
  more_sizes,
  fewer_shards,
  other_seed,
  give_dialect,
  give_author,
  give_statement,
  // The advice for each of the following hints includes a value to pass.
  give_out,
  give_format,
  fewer_tests,
};

/// A request that cannot be met. The message gives only the cause, and the hint says what to ask
/// for instead.
class Refusal : public BadInput {
 public:
  Refusal(const std::string& cause, Hint hint) : BadInput(cause), hint_(hint) {}

  [[nodiscard]] Hint hint() const { return hint_; }

 private:
  Hint hint_;
};

}  // namespace fillsquare
