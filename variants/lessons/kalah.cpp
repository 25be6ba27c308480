#include "lessons/lessons.hpp"

namespace mancala::games {

std::vector<Lesson> kalah_lessons() {
  return {
      {"sowing",
       "Sowing",
       {{.task = "Now you. Count along from each of your pits, and choose the one whose last seed "
                 "falls in the marked pit.",
         .goal = {.lands_in = 'F'},
         .answer = "B",
         .why = "Start counting at the next pit: 4 seeds reach 4 pits further on."},
        {.task = "Your store counts as a place too, and then the seeds go on into the other row. "
                 "Make the last seed fall in the marked pit.",
         .goal = {.lands_in = 'b'},
         .answer = "E",
         .why = "One of the 4 seeds stayed in your store on the way. It is yours for good."}}},
      {"earned-move",
       "The earned move",
       {{.task =
             "If your last seed falls in your store, you move again. Find the pit that does it.",
         .goal = {.earns_move = true},
         .answer = "C",
         .why = "C is the fourth pit from your store, so it needs exactly 4 seeds."},
        {.position = "2-7-3-1-2-5-4-4-4-4-4-4-2-2-S",
         .task = "Earn a move again. Count each pit's distance from your store.",
         .goal = {.earns_move = true},
         .answer = "E",
         .why = "E is second from the store and held 2. The big piles would have run past it."}}},
      {"other-store",
       "Skipping the other store",
       {{.position = "3-2-0-1-4-8-3-2-4-1-3-2-8-7-S",
         .task = "You never drop a seed in your opponent's store. Send a handful right round, so "
                 "that it ends in your own pit A.",
         .goal = {.lands_in = 'A'},
         .answer = "F",
         .why = "The 8 seeds went to your store, to a, b, c, d, e and f, past North's store, and "
                "to A."}}},
      {"capture",
       "The capture",
       {{.moves = "Ea",
         .task = "You played E and North answered a. If your last seed falls in an empty pit of "
                 "your own, you take it and the pit that faces it. Capture seven seeds.",
         .goal = {.captures = 7},
         .answer = "A",
         .why = "A's 4 seeds end in E, which you had emptied. It faces b, so you take 6 + 1."}}},
      {"no-capture",
       "When there is no capture",
       {{.position = "1-0-2-3-0-1-3-5-4-2-0-4-12-11-S",
         .task = "An empty pit of your own is not enough: the facing pit must have seeds. To see "
                 "it, end in an empty pit of yours that captures nothing.",
         .goal = {.is_refused = true},
         .answer = "A",
         .why = "B faces e, which is empty, so your seed just stays in B."},
        {.position = "0-4-3-2-1-4-3-5-0-2-1-4-10-9-S",
         .task =
             "An empty pit in the other row captures nothing either. End in North's empty pit c.",
         .goal = {.lands_in = 'c'},
         .answer = "F",
         .why = "The seed stays in c. Only the empty pits of your own row capture."}}},
      {"defence",
       "Defending against a capture",
       {{.position = "1-4-5-4-3-2-5-2-3-0-1-4-7-7-S",
         .task = "North's pit b could end in the empty pit d, and take your pit C. Find a move "
                 "after which North cannot capture at all.",
         .goal = {.is_safe = true},
         .answer = "C",
         .why =
             "C is empty now, so North has nothing to take. In other positions you can also defend "
             "by filling the empty pit, or by spoiling the count of the pit that aims at it."}}},
      {"sweep",
       "The final sweep",
       {{.position = "0-0-0-0-0-3-1-1-1-1-1-2-20-18-S",
         .task = "You lead 20-18, with one move left. When a row is empty the game ends, and each "
                 "player keeps the seeds in their own row. Play it and see.",
         .answer = "F",
         .why = "North swept 9 seeds, and your lead of 20-18 lost 21-27. Count both rows before "
                "you empty one."},
        {.position = "1-0-0-2-0-0-0-0-0-0-4-0-20-21-S",
         .task = "Now let the sweep work for you. You trail 20-21: end the game and win it.",
         .goal = {.wins = true},
         .answer = "A",
         .why = "The capture emptied North's row, so the game ended and the 2 seeds in D were "
                "yours too."}}},
  };
}

}  // namespace mancala::games
