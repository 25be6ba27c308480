#pragma once

#include "tables/layer.hpp"

namespace mancala::engine {

/// Works out the exact values of the boards that have `seeds` in either row, many at a time. It
/// needs only the layers below. Returns false, and does nothing, if they have no `RowMoves`.
bool fill_by_rows(const Layer& layer, int seeds);

}  // namespace mancala::engine
