#include "lessons/lessons.hpp"

namespace mancala::games {

std::vector<Lesson> nam_nam_lessons() {
  return {
      {"fours",
       "Making four",
       {{.position = "1-0-2-3-0-1-1-0-0-0-3-1-16-20-S",
         .task = "The aim is to capture more seeds than North. When a falling seed makes four in a "
                 "pit of yours, you take them at once and sow on. Take four seeds.",
         .goal = {.captures = 4},
         .answer = "C",
         .why = "The first seed made four in D. The second went on to E."}}},
      {"last-seed",
       "The last seed",
       {{.position = "0-1-0-2-0-2-3-3-2-1-1-1-12-20-S",
         .task = "A four made by your last seed is yours, even in North's row. Take four seeds.",
         .goal = {.captures = 4},
         .answer = "F",
         .why = "The last seed made four in b, for you. The one before it made four in a, and "
                "those went to North."}}},
      {"gifts",
       "Giving nothing away",
       {{.position = "0-0-2-2-0-2-3-0-2-0-1-0-16-20-S",
         .task = "A four made in passing belongs to the owner of the pit. Find the move that gives "
                 "North nothing.",
         .goal = {.gives_nothing = true},
         .answer = "C",
         .why = "C stays in your own row. The other moves pass through a, which holds three."}}},
      {"ending",
       "The last few seeds",
       {{.position = "1-0-0-2-0-3-1-0-0-0-0-1-24-16-S",
         .task = "When only four seeds are left, they go to whoever captured last. Win the game in "
                 "one move.",
         .goal = {.wins = true},
         .answer = "D",
         .why = "You made four in F, and so took the last four as well."}}},
  };
}

}  // namespace mancala::games
