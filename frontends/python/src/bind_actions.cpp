#include <mancala/board/notation.hpp>
#include <mancala/learning/stage.hpp>

#include "module.hpp"

namespace mancala::python {

namespace {

using namespace nb::literals;

auto observation_of(const Held& held) {
  const learning::Observer observer(held.game.variant());
  const learning::Stage stage = held.stage();
  auto array = new_array<std::int16_t>({observer.width()});
  observer.write(stage.scene(), stage.player(), array.data());
  return array;
}

auto mask_of(const Held& held) {
  const learning::Stage stage = held.stage();
  auto array = new_array<bool>({stage.action_count()});
  for (std::size_t action = 0; action < array.size(); ++action) {
    array.data()[action] = stage.allows(static_cast<std::int64_t>(action));
  }
  return array;
}

int action_of(const Held& held, std::string_view move) {
  const learning::Stage stage = held.stage();
  return stage.action_towards(choice_in(move, held.game, stage.player()));
}

std::string move_of(const Held& held, std::int64_t action) {
  const learning::Stage stage = held.stage();
  stage.check(action);
  return to_string(stage.choices_after(static_cast<int>(action)).front());
}

void take_step(Held& held, std::int64_t action) {
  learning::Stage stage = held.stage();
  stage.check(action);
  if (const auto move = stage.step(static_cast<int>(action))) {
    held.game.play(*move);
    held.move_on();
  } else {
    held.steps.push_back(static_cast<int>(action));
  }
}

}  // namespace

void bind_actions(nb::class_<Held>& game) {
  game.def_prop_ro("observation", observation_of, nb::rv_policy::automatic,
                   "Its row of a Batch's observations.")
      .def_prop_ro("mask", mask_of, nb::rv_policy::automatic,
                   "Which of a Batch's actions are legal.")
      .def("action_of", action_of, "move"_a,
           "The action that makes a move or, if that takes several steps, the next of them.")
      .def("move_of", move_of, "action"_a,
           "The move that an action makes or, if it leaves a choice, the first of those moves.")
      .def("step", take_step, "action"_a,
           "Takes an action, as a Batch does. The move is played once it is whole.");
}

}  // namespace mancala::python
