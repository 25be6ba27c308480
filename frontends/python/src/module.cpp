#include "module.hpp"

#include <system_error>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/variants.hpp>

#include "errand.hpp"
#include "players/player_spec.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::python {

learning::Stage Held::stage() const {
  learning::Stage stage(game, asked.value_or(Side::south));
  for (const int action : steps) {
    stage.check(action);
    stage.step(action);
  }
  return stage;
}

Pick choice_in(std::string_view text, const Game& game, Side side) {
  const bool is_a_pair =
      game.position().turn() == Turn::both && text.size() == 2 && support::is_letter(text.front());
  return game.read_choice(is_a_pair ? text.substr(side == Side::south ? 0 : 1, 1) : text, side);
}

const app::Folders& folders() {
  static const app::Folders usual = app::Folders::usual();
  return usual;
}

const Catalog& catalog() {
  static const Catalog games = app::with_own_games(standard_catalog(), folders());
  return games;
}

Variant variant_of(const Rules& rules) {
  if (const auto* const held = std::get_if<Held*>(&rules)) {
    if (*held == nullptr) {
      throw InputError("a variant is a name, a path or a game, and not None");
    }
    return (*held)->game.variant();
  }
  const auto* const name = std::get_if<std::string>(&rules);
  return catalog().variant(name != nullptr ? *name
                                           : std::get<std::filesystem::path>(rules).string());
}

Game start_of(const Rules& rules) {
  const Variant variant = variant_of(rules);
  const auto* const held = std::get_if<Held*>(&rules);
  Game start = held != nullptr ? (*held)->game : Game(variant);
  if (start.is_over()) {
    throw InputError(variant.name() + " is over before it begins");
  }
  return start;
}

std::string text_of(nb::handle text) {
  const nb::bytes bytes(nb::str(text).attr("encode")("utf-8", "backslashreplace"));
  return {bytes.c_str(), bytes.size()};
}

std::int64_t between(std::string_view name, std::int64_t value, std::int64_t least,
                     std::int64_t most) {
  return support::number_between(name, std::to_string(value), least, most);
}

Limits limits_of(std::optional<std::int64_t> time_ms, std::optional<std::int64_t> nodes,
                 std::optional<std::int64_t> depth) {
  Limits limits;
  if (time_ms) {
    limits.time = Milliseconds(between("time_ms", *time_ms, 1, app::most_milliseconds));
  }
  if (nodes) {
    limits.nodes = static_cast<std::uint64_t>(between("nodes", *nodes, 1, app::most_nodes));
  }
  if (depth) {
    limits.depth = static_cast<int>(between("depth", *depth, 1, max_search_depth));
  }
  return limits;
}

const char* word_for(Side side) {
  return side == Side::south ? "south" : "north";
}

const char* word_for(Winner winner) {
  return winner == Winner::draw ? "draw"
                                : word_for(winner == Winner::south ? Side::south : Side::north);
}

std::vector<std::string> names_of(std::span<const Move> moves) {
  return support::names_of(moves, [](Move move) { return to_string(move); });
}

namespace {

/// The library's advice names the command's flags.
nb::object with_keywords(std::string_view message) {
  nb::object text = nb::cast(support::valid_utf8(message));
  for (const auto& [flag, keyword] :
       {std::pair("add --resume", "add resume=True"),
        {"another --seed", "another seed"},
        {"; --opening N", "; opening=N"},
        {"with --variant", "with variant="},
        {"in --encoding windows-1252", "in encoding='windows-1252'"}}) {
    text = text.attr("replace")(flag, keyword);
  }
  return text;
}

void raise_errors(const std::exception_ptr& thrown, void* input_error) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    PyErr_SetObject(static_cast<PyObject*>(input_error), with_keywords(error.what()).ptr());
  } catch (const std::system_error& error) {
    PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.code().value(), error.what()).ptr());
  }
}

void bind_all(nb::module_& module) {
  // Games that are still held when Python exits are no fault of the user's.
  nb::set_leak_warnings(false);
  const nb::exception<InputError> error(module, "InputError", PyExc_ValueError);
  error.doc() =
      "A variant, position, move, file or argument is wrong. The message names the cause.";
  nb::register_exception_translator(raise_errors, error.ptr());
  Errand::stop_all_at_exit();
  module.def(
      "variants",
      [] {
        return support::names_of(catalog().definitions(),
                                 [](const Definition& game) { return game.about().name; });
      },
      "The name of every game, with any in the data folder.");
  bind_game(module);
  bind_records(module);
  bind_engine(module);
  bind_runner(module);
  bind_batch(module);
  bind_mcts(module);
  bind_survey(module);
}

}  // namespace

}  // namespace mancala::python

NB_MODULE(_core, module) {  // NOLINT: the macro makes the names.
  mancala::python::bind_all(module);
}
