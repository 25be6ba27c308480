#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include <mancala/game/game.hpp>

namespace mancala {

/// A move that a person is still choosing: a pit has been picked, and the questions that follow
/// narrow its legal moves to one.
class MoveDraft {
 public:
  struct Question {
    /// The offer, in the policy's words, as it follows "to". Empty for the choice of direction.
    std::string offer;
    /// For each answer, the move that gives it and declines all later offers, or the nearest legal
    /// one: forward and backward, or accepted and declined.
    std::array<Pick, 2> answers;
    Events so_far{};  ///< What the hand has done by the time it is asked.
    /// If there are any, the question is which extra pit to take, and these are its answers: a move
    /// for each pit. `answers` has the first two.
    std::vector<Pick> takings{};

    /// Whether it is asked when seeds have already moved.
    [[nodiscard]] bool is_in_mid_move() const { return !offer.empty() || !takings.empty(); }
    [[nodiscard]] std::size_t count() const { return std::max(answers.size(), takings.size()); }
  };

  /// Throws `InputError` if the pit may not be played.
  MoveDraft(const Game& game, Spot pit);

  /// The same from what a person typed: a whole move, or only its beginning. On two rows the pit
  /// may be a number, and a pit alone goes forward.
  MoveDraft(const Game& game, std::string_view text, Side side);
  /// From the legal moves of one pit, or from the `candidates` of another draft.
  MoveDraft(Variant variant, const Position& position, std::vector<Pick> candidates);
  /// Whether the text has the look of a move, and not of a word.
  static bool is_move(const Game& game, std::string_view text);

  [[nodiscard]] bool is_settled() const { return candidates_.size() == 1; }
  /// Nothing once the move is settled.
  [[nodiscard]] std::optional<Question> question() const;
  /// Takes the answer with this index, from 0.
  void answer(std::size_t index);
  /// The move that is settled, or else the first that is still possible.
  [[nodiscard]] Pick move() const { return candidates_.front(); }
  [[nodiscard]] const std::vector<Pick>& candidates() const { return candidates_; }

 private:
  /// The first point on which the candidates differ: -1 for the direction, or an offer's number.
  [[nodiscard]] int open_point() const;

  [[nodiscard]] bool lacks_only_an_extra_pit() const;
  [[nodiscard]] Events preview() const;

  Variant variant_;
  Position position_;
  std::vector<Pick> candidates_;
};

inline std::optional<Spot> extra_pit_of(Pick move) {
  const auto pit = move.extra_pit();
  return pit ? std::optional(Spot(other(move.side()), *pit)) : std::nullopt;
}

/// The position once the seeds that the events move have moved. Those in a hand are left out.
Position replayed(const Position& before, const Events& events);

}  // namespace mancala
