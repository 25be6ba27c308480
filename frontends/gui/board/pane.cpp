#include "board/pane.hpp"

#include <mancala/board/error.hpp>

#include "match/narration.hpp"
#include "text/text.hpp"
#include "wording/phrase_book.hpp"

namespace mancala::gui {

void BoardPane::follow(const Game& game, bool moved) {
  picker_.forget();
  complaint_.clear();
  moved && !game.moves().empty() ? stage_.animate(game) : stage_.show(game);
}

bool BoardPane::intercept(const Input& input, const Game& game, std::optional<Side> chooser,
                          const std::string& why_not) {
  if (picker_.answers_with(input)) {
    return true;
  }
  const auto pit = picker_.typed_pit(input, game);
  if (pit && chooser) {
    pick(game, {*chooser, *pit});
  } else if (pit) {
    complaint_ = why_not;
  }
  return pit.has_value();
}

void BoardPane::draw(const Widgets& ui, Rect area, const Game& game, Stage::Scene scene,
                     Rect question_box) {
  if (scene.chooser && !scene.choose) {
    scene.choose = [this, &game, side = *scene.chooser](int pit) { pick(game, {side, pit}); };
  }
  if (scene.chooser) {
    scene.choose_other = [this] { complaint_ = wording::say("not-yours"); };
  }
  if (!complaint_.empty()) {
    scene.marks_choices = true;
    scene.choice_word = "play";
  }
  question_box_ = question_box;
  picker_.add_to(scene, question_box);
  stage_.draw(ui, area, game, scene);
}

void BoardPane::pick(const Game& game, Spot pit) {
  try {
    complaint_.clear();
    picker_.pick(game, pit);
  } catch (const InputError& error) {
    complaint_ = support::as_sentence(error.what());
  }
}

}  // namespace mancala::gui
