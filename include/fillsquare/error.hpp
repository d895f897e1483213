// The exceptions that the library throws. Expected outcomes, such as an unsolvable board or a wrong
// answer, are returned as values instead.
#pragma once

#include <stdexcept>

namespace fillsquare {

/// The job could not be done. The message says what went wrong, where, and what to do about it.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The job was abandoned because `RunOptions::stop` was set.
class Interrupted : public Error {
 public:
  Interrupted() : Error("interrupted") {}
};

}  // namespace fillsquare
