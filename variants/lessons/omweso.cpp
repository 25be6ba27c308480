#include "lessons/lessons.hpp"

namespace mancala::games {

std::vector<Lesson> omweso_lessons() {
  return {
      {"capture",
       "Taking a column",
       {{.position = "0-0-0-0-1-2-2-0-4-4-0-0-0-0-1-0-3-3-3-2-6-3-0-2-5-5-5-1-5-0-6-1-0-0-S",
         .task = "You sow round your own two rows as in Hus, and win by leaving North no move. End "
                 "among seeds in your front row to take North's column, if both its pits have "
                 "seeds. Make a capture.",
         .goal = {.captures = 2},
         .answer = "A7",
         .why = "You ended in A5 and took a4 and b4. They were sown again from A7, where the "
                "handful began."}}},
      {"reverse",
       "Reversing",
       {{.position = "0-0-0-1-1-1-1-2-4-4-0-5-1-6-0-6-0-0-0-1-1-1-2-2-0-0-6-6-1-6-0-6-0-0-S",
         .task = "A handful from one of your four leftmost pits may go clockwise, if it then "
                 "captures. Find it, and accept the offer to reverse.",
         .goal = {.accepts = true},
         .answer = "B1+",
         .why = "Clockwise, B1's four seeds ended in A4 and took a5 and b5."}}},
      {"two-heads",
       "Two heads (emitwe ebiri)",
       {{.position = "1-8-2-2-0-5-1-8-1-2-1-2-0-3-0-2-1-3-0-0-1-0-0-3-1-1-1-6-2-5-1-1-0-0-S",
         .task = "A move that captures at both ends of the front row wins at once. Win the game: "
                 "begin by ending in A1.",
         .goal = {.wins = true},
         .answer = "A6",
         .why = "A6 ended in A1 and took that column. Those seeds ended in A2, and its relay ran "
                "round to capture at A8."}}},
  };
}

}  // namespace mancala::games
