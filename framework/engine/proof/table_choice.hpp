#pragma once

#include <future>
#include <memory>

#include "proof/methods.hpp"

namespace mancala::engine {

/// The endgame table for a proof, or null. It uses what is cached, and builds more where that is
/// likely to repay the time. `storing` may be left writing the new table to the cache.
std::shared_ptr<const EndgameTable> table_for(const Workshop& shop, std::future<void>& storing);

}  // namespace mancala::engine
