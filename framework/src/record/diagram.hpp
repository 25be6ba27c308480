#pragma once

#include <span>

#include <mancala/game/variant.hpp>

#include "record/scanner.hpp"

namespace mancala::ogn {

/// Rows of bare numbers may be a picture of a board as well as a list of pits. Throws an
/// `InputError` that says how to write either, if the tokens are such rows.
void check_is_no_diagram(std::span<const Token> tokens, const Variant& variant);

}  // namespace mancala::ogn
