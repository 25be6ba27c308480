#include <mancala/detail/referee.hpp>
#include <mancala/detail/steps.hpp>

namespace mancala::detail {

End Referee::end_by_repetition(Board& board, Recorder* recorder) const {
  Silent silent;
  return recorder != nullptr ? end_game(board, on_repetition(), *recorder)
                             : end_game(board, on_repetition(), silent);
}

}  // namespace mancala::detail
