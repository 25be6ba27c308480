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

Job hint_job(const Controller& controller) {
  if (!controller.allows_help()) {
    throw InputError(tr("there is no help in a game with clocks"));
  }
  return {Job::Kind::hint, controller.game(), controller.chooser().value_or(Side::south),
          advice_limits};
}

}  // namespace mancala::app
