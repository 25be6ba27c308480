#include "lessons/lessons.hpp"

namespace mancala::games {

std::vector<Lesson> congkak_lessons() {
  return {
      {"relay",
       "The relay",
       {{.position = "2-0-3-1-0-0-0-0-2-0-3-1-0-4-41-41-S",
         .task = "Play runs clockwise. If your last seed falls in a pit that "
                 "has seeds, you lift that pit and sow on. Start such a relay.",
         .goal = {.laps = 2},
         .answer = "A",
         .why = "The last seed fell among others, so you lifted them all and went on. It is all "
                "one move."}}},
      {"earned-move",
       "The earned move",
       {{.position = "1-0-0-0-3-0-2-0-2-0-3-1-0-4-41-41-S",
         .task = "Your store is your rumah (house). End there and you move again.",
         .goal = {.earns_move = true},
         .answer = "E",
         .why = "E is third from your rumah and held 3."},
        {.position = "2-0-4-0-1-0-0-0-2-0-3-1-0-4-41-40-S",
         .task = "No pit has the right count now. Reach your rumah by a relay.",
         .goal = {.earns_move = true, .laps = 2},
         .answer = "A",
         .why = "A's last seed made 5 in C, and C is fifth from your rumah."}}},
      {"dead-end",
       "The dead end (mati)",
       {{.position = "1-1-0-0-0-0-3-2-0-4-3-1-0-4-40-39-S",
         .task = "A last seed in an empty pit is mati (dead): your turn is over. To see it, end in "
                 "North's empty pit b.",
         .goal = {.lands_in = 'b'},
         .answer = "G",
         .why =
             "There was nothing to lift in b, so the turn passes, and North now owns that seed."}}},
      {"tembak",
       "Tembak and the lap",
       {{.position = "0-1-0-0-0-0-9-1-1-1-1-5-1-6-36-36-S",
         .task = "Ending in an empty pit of your own captures the facing pit: tembak (shoot). But "
                 "the move must first pass your rumah. Try for a capture without that lap.",
         .goal = {.is_refused = true},
         .answer = "B",
         .why = "C was empty and faces 5 seeds, but no seed of this move had reached your rumah."},
        {.position = "0-1-0-0-0-0-9-1-1-1-1-5-1-6-36-36-S",
         .task = "The same position again. Go right round, and shoot.",
         .goal = {.captures = 8},
         .answer = "G",
         .why = "G passed your rumah and North's row, and ended in the empty pit A. You took the 7 "
                "seeds that face it, and your own."}}},
      {"together",
       "Starting together",
       {{.position = "1-0-2-0-3-0-0-2-0-3-1-0-4-2-40-40-B",
         .other_hand = "f",
         .task = "A game opens with both players choosing in secret and sowing at the same time. "
                 "Whoever ends in their rumah moves next. North has chosen: pick the pit that ends "
                 "in yours, wherever North goes.",
         .goal = {.earns_move = true},
         .answer = "E",
         .why = "E is third from your rumah and held 3. You waited there until North's hand "
                "stopped, and now the move is yours. On a full board, A does the same."}}},
      {"rounds",
       "Rounds and burnt pits",
       {{.position = "5-0-2-0-3-x-x-2-0-3-1-0-4-2-26-50-S",
         .task = "A match can have several rounds. For each, you refill your pits with the seeds "
                 "that you won. A pit that you cannot fill is burnt, and both hands skip it. Earn "
                 "a move across your burnt pits.",
         .goal = {.earns_move = true},
         .answer = "A",
         .why = "Burnt pits are not counted. Win enough seeds, and they open again next round. "
                "Choose Rounds before you start a match."}}},
  };
}

}  // namespace mancala::games
