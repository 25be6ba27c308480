#include "lessons/lessons.hpp"

namespace mancala::games {

std::vector<Lesson> bao_lessons() {
  return {
      {"namua",
       "Seeds in hand (namua)",
       {{.position = "0-0-3-0-0-0-2-0-0-0-0-0-0-0-0-0-1-3-3-3-1-1-0-1-1-1-1-1-1-1-1-1-19-19-S",
         .task = "Try Hus and Kujifunza first. In Bao, while you have seeds in hand, a move adds "
                 "one to a front pit that has seeds. If that pit faces seeds, you capture them. "
                 "Take three seeds.",
         .goal = {.captures = 3},
         .answer = "A7R",
         .why = "A7 faces a2. Its three seeds came in at the nearer end, and fell in A8, A7 and "
                "A6."}}},
      {"kichwa",
       "Choosing the end (kichwa)",
       {{.position = "1-4-0-0-0-5-0-0-0-0-1-1-1-1-2-3-1-5-1-0-2-3-3-3-2-3-2-0-2-4-4-0-5-5-S",
         .task = "When a seed from the hand captures in one of the four middle pits, you choose "
                 "the end at which the prize comes in. Choose so that you capture twice.",
         .goal = {.captures = 4},
         .answer = "A6L",
         .why = "The seed from a3 came in at the left, joined the one in A1, and took a8."}}},
      {"house",
       "The house (nyumba)",
       {{.position = "0-0-0-0-6h-0-0-1-1-1-0-1-1-0-2-3-1-1-1-0-1-2-3-0-1-1-1-1-2-0-1-4-14-14-S",
         .task = "The square pit is your house. When a capturing move ends there, you may stop, or "
                 "lift it and go on (safari). Go on safari.",
         .goal = {.accepts = true},
         .answer = "A8R+",
         .why = "You lifted the house and sowed it. It is now an ordinary pit for good, so players "
                "save this for a large gain."}}},
      {"takasia",
       "Blocking (takasia)",
       {{.position = "0-6-3-0-0-0-0-0-6-1-2-3-4-3-0-2-1-4-4-3-3-1-0-0-6-0-4-1-1-4-0-2-0-0-S",
         .task = "With no seeds in hand, a move that threatens exactly one pit, and leaves North "
                 "no capture, blocks that pit. Block a pit.",
         .goal = {.marks = true},
         .answer = "A3R",
         .why = "You threaten a3. North may not lift it, and a handful that ends there stops."}}},
  };
}

}  // namespace mancala::games
