#include <mancala/policies/opening.hpp>

namespace mancala {

std::string OpenTogether::describe() const {
  if (!together) {
    return "The players take turns from the first move.";
  }
  return "To open, both players choose a pit in secret and sow at the same time, seed for seed. If "
         "both earn a move they choose together again; if one does, that player moves. Otherwise "
         "whoever stopped first moves, and South on a tie. If both would capture the same pits at "
         "the same moment, each banks only their own last seed.";
}

Option<OpenTogether, bool> OpenTogether::opening_option() {
  return {"opening",
          &OpenTogether::together,
          {{"together", true, "both players start at the same time"},
           {"alternate", false, "one player starts, with a large advantage"}}};
}

}  // namespace mancala
