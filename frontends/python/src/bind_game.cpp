#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/game_file.hpp>
#include <mancala/game/narration.hpp>
#include <mancala/game/record.hpp>

#include "drawing.hpp"
#include "module.hpp"

namespace mancala::python {

namespace {

using namespace nb::literals;

/// A list in one string, or a string for each move.
using Moves = std::variant<std::string, std::vector<std::string>>;

std::string list_of(const Moves& moves) {
  const auto* const list = std::get_if<std::vector<std::string>>(&moves);
  return list != nullptr ? fmt::format("{}", fmt::join(*list, " ")) : std::get<std::string>(moves);
}

Game game_from(const Rules& rules, const std::optional<std::string>& position, const Moves& moves) {
  const Variant variant = variant_of(rules);
  Game game = position ? Game(variant, variant.position(*position)) : Game(variant);
  game.play(list_of(moves));
  return game;
}

/// One move under its own name is the usual case, and spares the copy that reading a list makes.
void play(Held& held, const Moves& given) {
  const std::string moves = list_of(given);
  Game& game = held.game;
  const std::vector<Pick>& choices = game.choices(game.position().board().mover());
  const auto named = std::ranges::find(choices, moves, [](Pick pick) { return to_string(pick); });
  named != choices.end() && game.position().turn() != Turn::both ? game.play(*named)
                                                                 : game.play(moves);
  held.move_on();
}

std::optional<const char*> turn_in(const Held& held) {
  const Position position = held.game.position();
  if (held.game.is_over()) {
    return std::nullopt;
  }
  return position.turn() == Turn::both ? "both" : word_for(position.board().mover());
}

std::array<std::vector<int>, 2> pits_in(const Held& held) {
  const Position position = held.game.position();
  std::array<std::vector<int>, 2> rows;
  for (const Side side : sides) {
    for (int pit = 0; pit < position.pits(side); ++pit) {
      rows.at(static_cast<std::size_t>(side)).push_back(position.at({side, pit}));
    }
  }
  return rows;
}

/// A record, which carries a game file's rules, and how many of its moves are undone. In the middle
/// of a move, whether North was asked and the steps follow.
nb::tuple pickled(const Held& held) {
  Game whole = held.game;
  while (whole.redo()) {
  }
  const std::string record = to_string(Record(whole));
  const std::size_t undone = held.game.undone().size();
  return held.steps.empty() ? nb::make_tuple(record, undone)
                            : nb::make_tuple(record, undone, held.asked == Side::north, held.steps);
}

void unpickle(Held& held, const nb::tuple& state) {
  Held read{read_records(nb::cast<std::string>(state[0]), catalog()).front().game()};
  for (auto undone = nb::cast<std::size_t>(state[1]); undone > 0 && read.game.undo(); --undone) {
  }
  if (state.size() > 2) {
    read.asked = nb::cast<bool>(state[2]) ? std::optional(Side::north) : std::nullopt;
    read.steps = nb::cast<std::vector<int>>(state[3]);
  }
  new (&held) Held(std::move(read));
}

bool are_equal(const Held& one, const Held& other) {
  return one.game.variant() == other.game.variant() && one.game.start() == other.game.start() &&
         std::ranges::equal(one.game.moves(), other.game.moves()) && one.steps == other.steps;
}

std::string representation(const Held& held) {
  const Game& game = held.game;
  const std::string position = game.start() == game.variant().start()
                                   ? ""
                                   : fmt::format(", position='{}'", to_string(game.start()));
  const std::string moves =
      game.moves().empty() ? "" : fmt::format(", moves='{}'", to_string(game.moves(), " "));
  return fmt::format("Game({}{}{})", nb::repr(nb::cast(game.variant().name())).c_str(), position,
                     moves);
}

void bind_state(nb::class_<Held>& game) {
  game.def_prop_ro(
          "variant", [](const Held& held) { return held.game.variant().name(); },
          "Its name, with the options that differ from their defaults.")
      .def_prop_ro(
          "key", [](const Held& held) { return held.game.variant().key(); },
          "Its name with every option and, for a game of your own, a checksum of the rules. "
          "It is a result's `rules`.")
      .def_prop_ro(
          "rules", [](const Held& held) { return held.game.variant().describe(); },
          "The rules, in paragraphs.")
      .def_prop_ro(
          "position", [](const Held& held) { return to_string(held.game.position()); },
          "The pits, the stores and who moves, as a string that can be hashed.")
      .def_prop_ro("pits", pits_in,
                   "The seeds in South's pits and in North's, each from its first pit.")
      .def_prop_ro(
          "score",
          [](const Held& held) {
            const Game& played = held.game;
            return std::pair(played.variant().score(played.position(), Side::south),
                             played.variant().score(played.position(), Side::north));
          },
          "South's and North's.")
      .def_prop_ro("turn", turn_in,
                   "'south', 'north', 'both' where they choose at once, or None when it is over.")
      .def_prop_ro(
          "side",
          [](const Held& held) -> std::optional<const char*> {
            if (!held.steps.empty()) {
              return word_for(held.stage().player());
            }
            return held.asked ? word_for(*held.asked) : turn_in(held);
          },
          "In a match, the side that the bot is asked to choose for. Otherwise it is the turn.")
      .def_ro("seed", &Held::seed,
              "In a match, a number that follows from its seed, the game and the move.")
      .def_prop_ro(
          "time_left_ms",
          [](const Held& held) {
            return held.time_left ? std::optional(held.time_left->count()) : std::nullopt;
          },
          "In a match with a clock or `move_ms`, how long this move may take.")
      .def_prop_ro("is_over", [](const Held& held) { return held.game.is_over(); })
      .def_prop_ro(
          "winner",
          [](const Held& held) {
            const auto winner = held.game.winner();
            return winner ? std::optional(word_for(*winner)) : std::nullopt;
          },
          "'south', 'north', 'draw', or None until it is over.")
      .def_prop_ro(
          "moves", [](const Held& held) { return names_of(held.game.moves()); },
          "Those played so far.")
      .def_prop_ro(
          "legal_moves", [](const Held& held) { return names_of(held.game.legal_moves()); },
          "Where both choose at once, each is a pair such as 'Cd'.");
}

}  // namespace

void bind_game(nb::module_& module) {
  nb::class_<Held> game(module, "Game",
                        "One game, with its moves. A call that raises InputError changes nothing.");
  game.def(
          "__init__",
          [](Held* held, const Rules& variant, const std::optional<std::string>& position,
             const Moves& moves) { new (held) Held{game_from(variant, position, moves)}; },
          "variant"_a, "position"_a = nb::none(), "moves"_a = "",
          "The variant is a name such as 'kalah:seeds=6', the path of a game file, or a game with "
          "those rules.")
      .def("play", play, "moves"_a, "Plays a move, or a list such as 'C F a'.")
      .def(
          "undo", [](Held& held) { return held.move_on(), held.game.undo(); },
          "Takes back a move, and returns whether there was one.")
      .def(
          "redo", [](Held& held) { return held.move_on(), held.game.redo(); },
          "Plays again a move that was undone, and returns whether there was one.")
      .def(
          "narrate",
          [](const Held& held) {
            return held.game.moves().empty() ? "" : narrate(held.game, held.game.moves().size());
          },
          "What happened in the last move, in sentences.")
      .def(
          "copy", [](const Held& held) { return held; }, "Another game with the same history.")
      .def("__copy__", [](const Held& held) { return held; })
      .def("__deepcopy__", [](const Held& held, nb::handle /*memo*/) { return held; })
      .def("__getstate__", pickled)
      .def("__setstate__", unpickle)
      .def("__eq__", are_equal, nb::is_operator())
      .def("__repr__", representation)
      .def("__str__", [](const Held& held) { return as_text(held.game); })
      .def("_repr_svg_", [](const Held& held) { return as_svg(held.game); });
  // A game changes, so it is its position that goes in a set.
  game.attr("__hash__") = nb::none();
  bind_state(game);
  bind_actions(game);
  module.def(
      "define",
      [](nb::handle text) {
        if (!nb::isinstance<nb::str>(text)) {
          throw InputError("define takes the text of a game file; give a path to Game itself");
        }
        const Definition definition = read_game(text_of(text), catalog());
        check_own_name(definition, catalog());
        return Held{Game(Variant(definition))};
      },
      "text"_a.none(), "The start of a game whose rules are given as the text of a game file.");
}

}  // namespace mancala::python
