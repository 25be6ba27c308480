#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/record.hpp>

namespace mancala::fuzz {

/// Each target defines this. It may throw `InputError` only through `attempt`.
void try_text(const Catalog& catalog, std::string_view text);

/// What `read` returns, or nothing if it refuses its input.
auto attempt(const auto& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

inline void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

/// Takes a variant from the first two bytes.
Variant take_variant(const Catalog& catalog, std::string_view& text);

}  // namespace mancala::fuzz
