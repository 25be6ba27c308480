#include "lessons/lessons.hpp"

namespace mancala::games {

std::vector<Lesson> oware_lessons() {
  return {
      {"sowing",
       "Sowing and the skipped pit",
       {{.task = "Now you. The stores are not sown. Choose the pit whose last seed falls in the "
                 "marked pit.",
         .goal = {.lands_in = 'b'},
         .answer = "D",
         .why = "Start counting at the next pit: 4 seeds reach 4 pits further on."},
        {.position = "0-12-0-3-2-1-4-4-3-5-4-4-3-3-S",
         .task = "A handful of 12 or more goes right round, and skips the pit it came from. Make "
                 "the last seed fall in the marked pit.",
         .goal = {.lands_in = 'C'},
         .answer = "B",
         .why = "Eleven seeds reached every other pit. The twelfth skipped its own pit, which "
                "stays empty."}}},
      {"capture",
       "Two and three",
       {{.position = "2-1-4-1-4-1-4-5-1-6-4-3-6-6-S",
         .task = "If your last seed makes 2 or 3 in a pit of North's, you take that pit. Make a "
                 "capture.",
         .goal = {.captures = 2},
         .answer = "E",
         .why = "E's last seed made 2 in c. Making 2 or 3 in your own row takes nothing."}}},
      {"chains",
       "Chains",
       {{.position = "1-2-0-3-1-3-1-2-1-4-5-3-11-11-S",
         .task = "A capture goes on backwards, for as long as North's pits hold 2 or 3. Take seven "
                 "seeds in one move.",
         .goal = {.captures = 7},
         .answer = "F",
         .why = "The last seed made 2 in c; just before it b held 3 and a held 2. The chain stops "
                "at the edge of North's row."}}},
      {"feeding",
       "Feeding",
       {{.position = "1-2-4-1-1-0-0-0-0-0-0-0-20-19-S",
         .task = "North has no seeds. You must give some if you can. Find the only legal move.",
         .answer = "C",
         .why = "Only C reaches North's row. If no move could, the game would end and you would "
                "keep your row."}}},
      {"grand-slam",
       "The grand slam",
       {{.position = "1-0-0-0-2-2-1-2-0-0-0-0-20-20-S",
         .task = "A capture of every seed in North's row is a grand slam, and takes nothing. Play "
                 "the grand slam to see it.",
         .goal = {.is_refused = true},
         .answer = "F",
         .why =
             "Pits a and b hold 2 and 3, but taking them would leave North nothing, so they stay."},
        {.position = "1-0-0-0-2-2-1-2-0-0-0-0-20-20-S",
         .task = "The same position again. Ask for less, and get it.",
         .goal = {.captures = 2},
         .answer = "E",
         .why = "E takes pit a alone. North keeps the seeds in b, so the capture stands."}}},
  };
}

}  // namespace mancala::games
