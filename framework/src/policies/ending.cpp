#include <mancala/policies/ending.hpp>

namespace mancala {

std::string SweepWhenRowEmpties::describe() const {
  return passes ? "A player with no seeds passes. The game ends when both rows are empty."
                : "As soon as either row is empty the game ends, and the seeds left in the other "
                  "row are swept into its owner's store.";
}

Option<SweepWhenRowEmpties, bool> SweepWhenRowEmpties::empty_row_option() {
  return {"empty-row",
          &SweepWhenRowEmpties::passes,
          {{"pass", true, "a player with no seeds passes"},
           {"sweep", false, "an empty row ends the game"}}};
}

std::string EmptyRowTakesAll::describe() {
  return "As soon as a row is empty the game ends, and the owner of the empty row takes all the "
         "seeds left in the other.";
}

std::string MajorityWins::describe() {
  return "If the player to move has no legal move, or a position occurs a second time, the game "
         "ends and each row is swept into its owner's store. It also ends, with no sweep, when a "
         "store holds more than half of the seeds.";
}

}  // namespace mancala
