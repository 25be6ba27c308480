#pragma once

#include "record/reader.hpp"

namespace mancala::ogn {

struct Identity {
  Variant variant;
  bool is_guess = false;  ///< Neither its form nor a check of its last seeds points to it.
};

/// The game of the next record, and of those after it that name none either. One that lacks the
/// tags of the file's other games is judged alone, and may be of its `neighbour`. Throws
/// `UnknownGame`.
Identity identify(const Reader& reader, const Catalog& catalog,
                  const std::optional<Variant>& neighbour);

}  // namespace mancala::ogn
