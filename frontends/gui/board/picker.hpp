#pragma once

#include <functional>
#include <optional>

#include <mancala/game/draft.hpp>

#include "board/stage.hpp"

namespace mancala::gui {

/// Takes a person from a pit to a whole move, by asking for its direction and about its offers.
class Picker {
 public:
  Picker(Stage& stage, Targets& targets, std::function<void(Pick)> on_move)
      : stage_(&stage), targets_(&targets), on_move_(std::move(on_move)) {}

  /// The game must stay as it is until the move is made or `forget` is called. Throws `InputError`.
  void pick(const Game& game, Spot pit);
  void forget();
  [[nodiscard]] bool is_asking() const { return question_.has_value(); }

  /// The pit that a typed key names, if it does: a letter, or a digit with 0 for the tenth. On four
  /// rows a digit is in the front row unless B came before it.
  std::optional<int> typed_pit(const Input& input, const Game& game);
  /// Takes the keys that answer or cancel a question. Returns whether this was one.
  bool answers_with(const Input& input);

  /// Adds the picked pit, and the route of the answer in `box` that has the pointer or the focus.
  void add_to(Stage::Scene& scene, Rect box) const;
  /// The question and its answers. The stage must have been drawn.
  void draw(const Widgets& ui, Rect box, bool tells_outcomes);

 private:
  void go_on();
  void answer(std::size_t index);
  void cancel();
  [[nodiscard]] std::string label(std::size_t index) const;
  [[nodiscard]] bool is_on_the_right(std::size_t index) const;
  [[nodiscard]] Rect button(Rect box, std::size_t index) const;

  Stage* stage_;
  Targets* targets_;
  std::function<void(Pick)> on_move_;
  const Game* game_ = nullptr;
  Spot pit_;
  std::optional<MoveDraft> draft_;
  std::optional<MoveDraft::Question> question_;
  int typed_row_ = 0;
};

}  // namespace mancala::gui
