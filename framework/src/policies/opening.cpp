#include <mancala/policies/opening.hpp>

#include "wording/terms.hpp"

namespace mancala {

std::string OpenTogether::describe() const {
  if (!together) {
    return tr("The players take turns from the first move.");
  }
  return wording::paragraph(
      {tr("To open, both players choose a pit in secret and sow at the same time, seed for seed. "
          "If both earn a move they choose together again; if one does, that player moves."),
       tie_is_replayed
           ? tr("Otherwise whoever stopped first moves, and on a tie both choose again.")
           : tr("Otherwise whoever stopped first moves, and South on a tie."),
       tr("If both would capture the same pits at the same moment, each banks only their own last "
          "seed.")});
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
