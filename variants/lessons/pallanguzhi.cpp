#include "lessons/lessons.hpp"

namespace mancala::games {

std::vector<Lesson> pallanguzhi_lessons() {
  return {
      {"next-pit",
       "Sowing on from the next pit",
       {{.position = "0-0-0-0-1-1-2-0-0-0-0-0-1-0-33-46-S",
         .task = "The aim is to capture more seeds than North. When your hand is empty, look at "
                 "the next pit: if it has seeds, lift them and go on. Find the move that goes on.",
         .goal = {.laps = 2},
         .answer = "E",
         .why = "E's seed fell in F. The next pit, G, had two seeds, so you sowed those too."}}},
      {"prize",
       "Beyond the empty pit",
       {{.position = "0-0-12-0-0-11-3-0-0-1-0-11-0-12-8-26-S",
         .task = "If the next pit is empty, your move ends and you take the pit beyond it. Take "
                 "five seeds or more.",
         .goal = {.captures = 5},
         .answer = "G",
         .why = "The last seed fell in c. Pit d was empty, so you took the eleven seeds in e."}}},
      {"pasu",
       "Fours (pasu)",
       {{.position = "3-0-0-0-0-2-3-3-0-0-2-0-1-0-19-51-S",
         .task = "When a falling seed makes four, the owner of that pit takes them. Make a four in "
                 "your own row.",
         .goal = {.captures = 4},
         .answer = "F",
         .why = "The first seed made four in G, for you. The second made four in a, for North."}}},
  };
}

}  // namespace mancala::games
