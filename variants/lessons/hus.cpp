#include "lessons/lessons.hpp"

namespace mancala::games {

std::vector<Lesson> hus_lessons() {
  return {
      {"ring",
       "Your own ring",
       {{.position = "0-1-2-1-0-0-0-0-2-2-2-0-2-2-0-2-1-2-2-2-0-3-3-0-3-3-3-0-3-3-1-3-0-0-S",
         .task = "Start here if four rows are new to you. The two near rows are yours, and you sow "
                 "only round them, anticlockwise, from a pit of two or more. Make the last seed "
                 "fall in A7.",
         .goal = {.lands_in = "A7"},
         .answer = "B8",
         .why = "From the right end of your back row, the seeds turn the corner into A8 and A7."}}},
      {"relay",
       "Sowing on",
       {{.position = "0-0-0-0-3-0-3-3-2-0-1-1-0-3-3-0-1-1-1-1-3-3-3-1-0-3-0-3-3-0-3-3-0-0-S",
         .task = "A last seed in an empty pit ends the move. If it falls among other seeds, you "
                 "lift them all and go on. Find the move that goes on.",
         .goal = {.laps = 2},
         .answer = "B1",
         .why = "B1's last seed joined the one in B3. You lifted both, and stopped in the empty "
                "pit B5."}}},
      {"capture",
       "Taking a column",
       {{.position = "0-0-0-1-0-3-3-0-2-0-0-0-3-3-1-3-0-1-2-2-1-3-3-3-2-2-2-2-0-3-0-3-0-0-S",
         .task = "End among seeds in your front row, facing seeds, and you take both of North's "
                 "pits in that column. Take four seeds.",
         .goal = {.captures = 4},
         .answer = "B8",
         .why = "You ended in A6 and took a3 and b3. Nothing leaves the board: you sowed them on "
                "in your own ring."}}},
      {"winning",
       "Leaving no move",
       {{.position = "6-6-1-5-5-0-5-3-0-1-4-0-1-2-1-0-0-0-0-2-0-0-0-1-1-1-1-1-0-0-0-1-0-0-S",
         .task = "A single seed cannot be lifted, and a player with no move loses. Win the game in "
                 "one move.",
         .goal = {.wins = true},
         .answer = "A8",
         .why =
             "You took a4, North's last pit of two. Now try Kujifunza, which leads on to Bao."}}},
  };
}

}  // namespace mancala::games
