#pragma once

#include "record/reader.hpp"

namespace mancala::ogn {

struct Identity {
  Variant variant;
  bool is_guess = false;  ///< It is not the assumed game, and nothing but legality points to it.
};

/// The game of the records that name none, judged by the first of them from where `reader` is.
/// Throws `UnknownGame`.
Identity identify(const Reader& reader, const Catalog& catalog);

}  // namespace mancala::ogn
