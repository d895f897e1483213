// The kinds of Error that a caller tells apart. Any other means that the job cannot go on.
#pragma once

#include <string>

#include "fillsquare/error.hpp"

namespace fillsquare {

/// What a file or a recipe holds is at fault, or a link leads nowhere. Only this may become a fault
/// of a set or a verdict; trouble with the machine never does.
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
  // Each of these comes with a value.
  give_out,
  give_format,
  fewer_tests,
};

/// What was asked cannot be had. The message has the cause alone.
class Refusal : public BadInput {
 public:
  Refusal(const std::string& cause, Hint hint) : BadInput(cause), hint_(hint) {}

  [[nodiscard]] Hint hint() const { return hint_; }

 private:
  Hint hint_;
};

}  // namespace fillsquare
