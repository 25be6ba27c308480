#include <mancala/policies/opening.hpp>

namespace mancala {

std::string OpenTogether::describe() const {
  if (!together) {
    return "The players take turns from the first move.";
  }
  return std::string(
             "To open, both players choose a pit in secret and sow at the same time, seed for "
             "seed. If "
             "both earn a move they choose together again; if one does, that player moves. "
             "Otherwise "
             "whoever stopped first moves, and ") +
         (tie_is_replayed ? "on a tie both choose again" : "South on a tie") +
         ". If both would capture the same pits at the same moment, each banks only their own last "
         "seed.";
}

Option<OpenTogether, bool> OpenTogether::tie_option() {
  return {"tie",
          &OpenTogether::tie_is_replayed,
          {{"south", false, "if both hands stop at once, South moves"},
           {"again", true, "if both hands stop at once, both go again"}}};
}

Option<OpenTogether, bool> OpenTogether::opening_option() {
  return {"opening",
          &OpenTogether::together,
          {{"together", true, "both players start at the same time"},
           {"alternate", false, "one player starts, with a large advantage"}}};
}

}  // namespace mancala
