#include <mancala/policies/capture.hpp>

namespace mancala {

std::string FacingPitCapture::describe() const {
  std::string rule =
      "If the last seed falls in an empty pit of your own and the facing pit has seeds, capture ";
  rule += leaves_last_seed ? "that pit; your own seed stays." : "both pits.";
  rule += " If the facing pit is empty, ";
  rule += banks_lone_seed ? "your last seed goes to your store all the same." : "nothing is taken.";
  if (needs_lap) {
    rule += " You capture nothing unless this move has dropped a seed in your store.";
  }
  return rule;
}

Option<FacingPitCapture, bool> FacingPitCapture::lone_seed_option() {
  return {"lone-seed",
          &FacingPitCapture::banks_lone_seed,
          {{"stays", false, "a last seed that faces an empty pit stays there"},
           {"banked", true, "a last seed that faces an empty pit is banked"}}};
}

Option<FacingPitCapture, bool> FacingPitCapture::lap_option() {
  return {"lap",
          &FacingPitCapture::needs_lap,
          {{"on", true, "a move must pass your store to capture"},
           {"off", false, "any move can capture"}}};
}

Option<FacingPitCapture, bool> FacingPitCapture::last_seed_option() {
  return {"last-seed",
          &FacingPitCapture::leaves_last_seed,
          {{"taken", false, "a capture takes your last seed too"},
           {"left", true, "a capture takes only the facing pit"}}};
}

std::string ChainCapture::describe() const {
  return std::string(
             "If the last seed makes 2 or 3 in a pit of your opponent's, capture it, and each pit "
             "just before it for as long as that is your opponent's and holds 2 or 3. A capture of "
             "every seed in that row, a grand slam, ") +
         (allows_grand_slam ? "counts like any other." : "is a legal move but takes nothing.");
}

Option<ChainCapture, bool> ChainCapture::grand_slam_option() {
  return {"grand-slam",
          &ChainCapture::allows_grand_slam,
          {{"no-capture", false, "a capture of the whole row takes nothing"},
           {"capture", true, "a capture may take the whole row"}}};
}

std::string EvenCapture::describe() {
  return "If the last seed makes an even count in a pit of your opponent's, capture that pit.";
}

std::string ClaimCapture::describe() {
  return "If the last seed makes 3 in a pit of your opponent's, capture them and claim the pit, "
         "unless you have a claim already, it is the last pit of the row, or your opponent's claim "
         "has the same letter.";
}

}  // namespace mancala
