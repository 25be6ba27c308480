#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <mancala/game/variant.hpp>

namespace mancala::learning {

/// What there is to see of a game at one step. It never holds a secret choice.
struct Scene {
  enum class Question : std::uint8_t { none, way, offer, extra_pit };

  Board board;
  Question question = Question::none;
  Spot hand{};             ///< Where the question is asked.
  Way way = Way::forward;  ///< In an offer, the way that the move began.
};

/// Turns a scene into a row of numbers, from one player's side. A game has only the columns that it
/// needs.
class Observer {
 public:
  explicit Observer(const Variant& variant);

  [[nodiscard]] std::size_t width() const { return width_; }
  /// What each column holds.
  [[nodiscard]] std::vector<std::string> names() const;
  /// `row` has room for `width` numbers.
  void write(const Scene& scene, Side viewer, std::int16_t* row) const;

 private:
  /// Calls `one` with the name of a single column, and `for_each_pit` with that of a run of them.
  void list_columns(const auto& one, const auto& for_each_pit) const;

  Traits traits_;
  std::vector<MarkInfo> marks_;
  std::vector<Place> pits_;  ///< The viewer's, and then the opponent's.
  std::size_t width_ = 0;
};

}  // namespace mancala::learning
