#include "lessons/lessons.hpp"

namespace mancala::games {

std::vector<Lesson> ayoayo_lessons() {
  return {
      {"relay",
       "Sowing on",
       {{.position = "0-0-1-0-1-1-0-0-0-0-1-0-23-21-S",
         .task = "The aim is to capture more seeds than North. Lift a pit of yours and drop its "
                 "seeds one by one. If the last falls among other seeds, you lift them all and go "
                 "on. Find the move that goes on.",
         .goal = {.laps = 2},
         .answer = "E",
         .why = "E's seed fell in F, which had one already. You lifted both, and stopped in the "
                "empty pit b."}}},
      {"capture",
       "Capturing across",
       {{.position = "0-0-1-1-3-0-3-1-0-1-1-0-18-19-S",
         .task = "End in an empty pit of your own, and you take that seed with all that face it. "
                 "Take four seeds.",
         .goal = {.captures = 4},
         .answer = "C",
         .why = "C's seed fell in D, and you sowed on to the empty pit F. It faces the three seeds "
                "in a."}}},
      {"feeding",
       "Feeding",
       {{.position = "1-1-0-0-0-1-0-0-0-0-0-0-23-22-S",
         .task = "North has no seeds, so you must give some if you can. Find the only legal move.",
         .answer = "F",
         .why = "Only F reaches North's row."}}},
  };
}

}  // namespace mancala::games
