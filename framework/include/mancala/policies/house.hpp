#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mancala/policies/questions.hpp>
#include <mancala/policies/setup.hpp>

namespace mancala {

// Four-row games that begin with most of the seeds in hand, and a house.

/// The store is the hand. It is also the set-up: a house with two smaller pits to its right.
struct SeedsInHand {
  static constexpr Axis axis = Axis::setup;
  static constexpr bool is_fixed = true;
  using Promiser = SeedsInHand;

  // As multiples of the size's `seeds`.
  int house = 3;
  int hand = 11;

  [[nodiscard]] int starting_seeds(Side /*side*/, int pit, BoardSize size) const {
    const int right_of_house = pit - size.pits / 2;
    if (pit >= size.pits || right_of_house < 0 || right_of_house > 2) {
      return 0;
    }
    return right_of_house == 0 ? house * size.seeds : size.seeds;
  }
  [[nodiscard]] int starting_store(Side /*side*/, BoardSize size) const {
    return hand * size.seeds;
  }
  static bool plays_from_store(const Board& /*board*/) { return true; }
  static Judgement judge(const Board& before, const MoveResult& result) {
    return result.hand.from_store && !before.front_rows().contains(result.hand.chosen)
               ? Judgement::forbid(phrase("a seed from the hand goes into the front row"))
               : Judgement::allow();
  }
  static PitSet forbidden_starts(const Board& board) {
    return board.at(Place::own_store()) > 0 ? board.all_pits() - board.front_rows() : PitSet();
  }
  static std::string describe();
  static Settings<SeedsInHand> settings() {
    return {NumberOption<SeedsInHand>{"house", &SeedsInHand::house, 1, 20,
                                      "the seeds in the house, as a multiple of `seeds`"},
            NumberOption<SeedsInHand>{"hand", &SeedsInHand::hand, 0, 50,
                                      "the seeds in hand, as a multiple of `seeds`"}};
  }
};

/// List it after the capture, which comes first.
struct House {
  static constexpr Axis axis = Axis::hand;
  static constexpr bool ignores_stores = true;
  static constexpr char mark = 'h';
  static constexpr int least_to_work = 6;

  bool always_stops = false;  ///< It stops a move without a capture even once the hand is empty.

  static bool works(const Board& board, Place pit) {
    return board.at(pit) >= least_to_work && board.has_marks() && board.marked(mark).contains(pit);
  }
  static std::vector<MarkInfo> marks(const Board& board);
  [[nodiscard]] std::optional<NextStep> after_handful(const Board& board,
                                                      const HandState& hand) const {
    if (!works(board, hand.place)) {
      return std::nullopt;
    }
    if (hand.from_store && hand.handfuls == 1) {
      const bool worked_before = board.at(hand.place) > least_to_work;
      return worked_before ? std::optional(NextStep::lift(hand.place, hand.way, 2,
                                                          phrase("the house is taxed two seeds")))
                           : std::nullopt;
    }
    if (hand.captured == 0 && (hand.from_store || always_stops)) {
      return NextStep::stop(phrase("the house stops a move without a capture"));
    }
    return hand.from_store ? std::optional(NextStep::lift(hand.place, hand.way)
                                               .offered(phrase("lift the house and sow on")))
                           : std::nullopt;
  }
  static Judgement judge(const Board& before, const MoveResult& result);
  [[nodiscard]] std::string describe() const;
  static Option<House, bool> house_option();

  static Settings<House> settings() { return {house_option()}; }
};

}  // namespace mancala
