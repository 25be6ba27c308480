#include <mancala/policies/ending.hpp>

namespace mancala {

std::string SweepWhenRowEmpties::describe() const {
  if (passes) {
    return "A player with no seeds passes. The game ends when both rows are empty.";
  }
  const std::string rule = std::string(waits_until_stuck ? "When the player to move has no seeds"
                                                         : "As soon as either row is empty") +
                           " the game ends, and the seeds left in the other row ";
  if (leftovers == Verdict::Kind::stop) {
    return rule + "stay there and do not count.";
  }
  return rule + (leftovers == Verdict::Kind::sweep ? "are swept into its owner's store."
                                                   : "go to the owner of the empty one.");
}

Option<SweepWhenRowEmpties, bool> SweepWhenRowEmpties::end_option() {
  return {"end",
          &SweepWhenRowEmpties::waits_until_stuck,
          {{"either-row", false, "the game ends when either row is empty"},
           {"stuck", true, "the game ends when the mover has no seeds"}}};
}

Option<SweepWhenRowEmpties, Verdict::Kind> SweepWhenRowEmpties::leftovers_option() {
  return {"leftovers",
          &SweepWhenRowEmpties::leftovers,
          {{"owner", Verdict::Kind::sweep, "at the end you keep your row"},
           {"other", Verdict::Kind::sweep_across, "at the end your row goes to your opponent"},
           {"nobody", Verdict::Kind::stop, "seeds left at the end do not count"}}};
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

std::string MajorityWins::describe() const {
  std::string rule = "If the player to move has no legal move";
  rule += repetition_sweeps ? ", or a position occurs a second time," : ",";
  rule += " the game ends and each row is swept into its owner's store.";
  if (!repetition_sweeps) {
    rule +=
        " If a position occurs a second time, it ends and the seeds in play count half to each.";
  }
  if (repeats_while_starved) {
    rule += " A position may occur again while one row is empty.";
  }
  if (majority_ends) {
    rule += " It also ends, with no sweep, when a store holds more than half of the seeds.";
  }
  return rule;
}

Option<MajorityWins, bool> MajorityWins::majority_option() {
  return {"majority",
          &MajorityWins::majority_ends,
          {{"on", true, "more than half of the seeds ends the game"},
           {"off", false, "play goes on after a majority"}}};
}

Option<MajorityWins, bool> MajorityWins::repetition_option() {
  return {"repetition",
          &MajorityWins::repetition_sweeps,
          {{"sweep", true, "if a position repeats, you keep your row"},
           {"split", false, "if a position repeats, the rest is shared"}}};
}

std::string SweepAtLastSeed::describe() const {
  return std::string(passes ? "A player with no seeds passes. If"
                            : "If the player to move has no seeds,") +
         " no more than one seed is left, or a position occurs a second time, the game ends and "
         "each row is swept into its owner's store.";
}

Option<SweepAtLastSeed, bool> SweepAtLastSeed::empty_row_option() {
  return {"empty-row",
          &SweepAtLastSeed::passes,
          {{"sweep", false, "a player with no seeds ends the game"},
           {"pass", true, "a player with no seeds passes"}}};
}

}  // namespace mancala
