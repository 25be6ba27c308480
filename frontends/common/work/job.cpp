#include "work/job.hpp"

namespace mancala::app {

std::optional<Job> thinking_job(const Controller& controller) {
  const auto side = controller.thinker();
  if (!side) {
    return std::nullopt;
  }
  return Job{.kind = Job::Kind::choose,
             .game = controller.game(),
             .side = *side,
             .player = controller.match().players[*side].spec(),
             .seed = controller.seed_of(*side),
             .clock = controller.match().clock};
}

bool take_thought(Controller& controller, const Finding& found) {
  if (!found.move) {
    controller.forfeit(found.forfeit);
  }
  return found.move && controller.take_thought(*found.move, found.time);
}

}  // namespace mancala::app
