#pragma once

#include <cstdint>
#include <string>

#include <mancala/policies/questions.hpp>

namespace mancala {

// Captures during the sowing, and the ending that goes with them.

struct CaptureInPassing {
  enum class Taker : std::uint8_t { owner, mover, nobody };

  static constexpr Axis axis = Axis::capture;
  static constexpr bool ignores_stores = true;

  Taker taker = Taker::owner;
  bool mover_takes_last = false;  ///< What a handful's last seed makes is always the mover's.

  [[nodiscard]] bool is_in_force() const { return taker != Taker::nobody; }
  [[nodiscard]] Capture after_seed(const Board& board, const HandState& hand) const {
    if (board.at(hand.place) != 4) {
      return Capture::none();
    }
    if (mover_takes_last && hand.seeds == 0) {
      return Capture::take(hand.place, "the last seed made four");
    }
    const Reason why = "a falling seed made four";
    return taker == Taker::mover || hand.place.is_own() ? Capture::take(hand.place, why)
                                                        : Capture::give(hand.place, why);
  }
  [[nodiscard]] std::string describe() const {
    return std::string("When a falling seed makes four in a pit, ") +
           (taker == Taker::mover ? "you take them" : "the owner of that pit takes them") +
           " at once, and the sowing goes on." +
           (mover_takes_last
                ? " If your last seed makes four, in either row, they are yours and your turn ends."
                : "");
  }
  static Option<CaptureInPassing, Taker> fours_option() {
    return {"fours",
            &CaptureInPassing::taker,
            {{"owner", Taker::owner, "a four goes to the pit's owner"},
             {"mover", Taker::mover, "a four goes to whoever is sowing"},
             {"off", Taker::nobody, "fours stay on the board"}}};
  }

  static Settings<CaptureInPassing> settings() {
    return {
        fours_option(),
        Option<CaptureInPassing, bool>{
            "last-seed",
            &CaptureInPassing::mover_takes_last,
            {{"same", false, "a last seed is like any other"},
             {"mover", true, "what a handful's last seed makes is the mover's, in either row"}}}};
  }

  using Promiser = CaptureInPassing;
  static PitSet ripe_in_passing(const Board& sown) { return sown.holding(4); }
};

struct LastCapturerTakesRest {
  static constexpr Axis axis = Axis::ending;
  static constexpr bool ignores_stores = true;

  /// Of a typed position, in which the player who is not to move is taken to have captured last.
  static Verdict verdict(const Board& board, bool /*can_move*/) {
    return verdict_on_move(board, {.took_last = false});
  }
  static Verdict verdict_on_move(const Board& board, const HandState& hand) {
    if (board.seeds_in_play() > 4) {
      return Verdict::go_on();
    }
    return {hand.took_last ? Verdict::Kind::sweep_to_mover : Verdict::Kind::sweep_to_opponent,
            "the last few seeds go to whoever captured last"};
  }
  static std::string describe() {
    return "When a move leaves four seeds or fewer, whoever captured last takes them too, and the "
           "game ends. If the player to move has no legal move, or a position occurs a second "
           "time, it ends and each row is swept into its owner's store.";
  }
};

}  // namespace mancala
