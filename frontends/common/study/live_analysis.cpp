#include "study/live_analysis.hpp"

#include <mutex>
#include <optional>
#include <stop_token>
#include <utility>

namespace mancala::app {
namespace {

/// After this the processor may rest.
constexpr Limits longest_look{.time = Milliseconds(6000)};
constexpr std::size_t live_memory = std::size_t{64} << 20U;

}  // namespace

void LiveAnalysis::start(const Game& game) {
  stop();
  found_.reset();
  latest_ = {};
  if (std::exchange(variant_, game.variant()) != game.variant()) {
    Equipment equipment = folders_.equipment(game.variant());
    equipment.memory = live_memory;
    engine_.emplace(game.variant(), equipment);
  }
  task_ = Task<void>([this, game](const std::stop_token& stop) {
    engine_->analyse(game, longest_look,
                     {.stop = stop, .on_progress = [this](const Analysis& so_far) {
                        const std::scoped_lock lock(mutex_);
                        found_ = so_far;
                      }});
  });
}

bool LiveAnalysis::poll() {
  const std::scoped_lock lock(mutex_);
  if (!found_) {
    return false;
  }
  latest_ = *std::exchange(found_, std::nullopt);
  return true;
}

}  // namespace mancala::app
