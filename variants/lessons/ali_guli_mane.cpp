#include "lessons/lessons.hpp"

namespace mancala::games {

std::vector<Lesson> ali_guli_mane_lessons() {
  return {
      {"direction",
       "Either way",
       {{.position = "0-2-2-0-0-0-0-0-0-0-1-0-0-0-37-28-S",
         .task = "The aim is to capture more seeds than North. You may sow either way, and you sow "
                 "on from the next pit. If that is empty (saada), you take the pit beyond it. Take "
                 "three seeds.",
         .goal = {.captures = 3},
         .answer = "C-",
         .why = "Sown backwards, C's seeds fell in B and A. Pit g was empty, and you took the "
                "column beyond it: f had nothing, but B had three."}}},
      {"facing",
       "The facing pit too",
       {{.position = "0-2-2-0-0-0-0-0-0-3-1-0-3-0-42-17-S",
         .task =
             "You take the pit beyond the empty one, and the pit that faces it. Take six seeds.",
         .goal = {.captures = 6},
         .answer = "C-",
         .why =
             "Beyond the empty pit g lay f, with three seeds. B faces it, and had three more."}}},
      {"second-move",
       "A second move",
       {{.position = "0-1-1-2-0-0-2-0-0-0-0-1-0-0-44-19-S",
         .task = "A capture earns a second move, though never a third. Earn one.",
         .goal = {.earns_move = true},
         .answer = "G",
         .why = "G's seeds fell in a and b. Pit c was empty, and the column beyond it held the two "
                "seeds in D."}}},
  };
}

}  // namespace mancala::games
