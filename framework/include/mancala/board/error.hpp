#pragma once

#include <stdexcept>

namespace mancala {

/// Wrong input: a variant, a position, a move or a file's content. The message names the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace mancala
