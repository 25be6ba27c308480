#include "lessons/lessons.hpp"

namespace mancala::games {

std::vector<Lesson> kujifunza_lessons() {
  return {
      {"must-capture",
       "You must capture",
       {{.position = "0-0-3-4-2-0-5-0-2-3-3-3-2-4-1-1-0-0-0-1-1-1-4-4-2-0-4-5-4-2-2-1-0-0-S",
         .task = "This is the learner's Bao; try Hus first. You sow round your own ring, either "
                 "way. A handful that ends among seeds in your front row takes the facing pit, and "
                 "you must capture if you can. Find the only legal move.",
         .answer = "A5L",
         .why = "A5's seeds ended in A3, which faces a6."}}},
      {"kichwa",
       "The end pits (kichwa)",
       {{.position = "1-1-0-0-5-0-0-0-1-3-3-0-3-3-0-3-5-0-4-4-3-1-3-2-1-0-3-3-1-4-2-5-0-0-S",
         .task = "Captured seeds are sown again from an end of your front row, and may capture "
                 "again. Capture twice in one move.",
         .goal = {.captures = 4},
         .answer = "B3L",
         .why = "You ended in A1 and took a8. Those two seeds fell in A1 and A2, and took a7."}}},
      {"winning",
       "The front row",
       {{.position = "6-7-1-4-2-5-3-1-0-4-1-4-0-1-4-4-1-0-1-0-0-0-0-0-3-3-0-3-3-0-3-0-0-0-S",
         .task = "A player whose front row is empty has lost. Win the game in one move.",
         .goal = {.wins = true},
         .answer = "B7R",
         .why = "You took a3. Its seed came in at A8 and took a1, North's last. Now you are ready "
                "for Bao."}}},
  };
}

}  // namespace mancala::games
