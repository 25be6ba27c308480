#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <mancala/engine.hpp>
#include <mancala/game/catalog.hpp>
#include <mancala/learning/stage.hpp>

#include "platform/folders.hpp"

namespace mancala::python {

namespace nb = nanobind;

/// What Python knows as a `Game`.
struct Held {
  Game game;
  /// Whose choice a bot is asked for, which the position does not say when both choose at once.
  std::optional<Side> asked{};
  std::vector<int> steps{};  ///< The actions of a move that is not yet whole.
  std::optional<std::uint32_t> seed{};
  std::optional<Milliseconds> time_left{};

  [[nodiscard]] learning::Stage stage() const;
  /// Forgets what belonged to the position that the game has left.
  void move_on() {
    asked.reset();
    steps.clear();
  }
};

/// A choice of `side`. Where both choose at once, the text may be a pair, of which their half
/// counts.
Pick choice_in(std::string_view text, const Game& game, Side side);

/// A name, a game file's path, or a game whose rules are meant.
using Rules = std::variant<std::string, std::filesystem::path, Held*>;

/// The folders, and so the games, tables and weights, are those of the command line.
const app::Folders& folders();
const Catalog& catalog();
Variant variant_of(const Rules& rules);
/// A game as it stands, or else the start. Throws `InputError` if there is nothing to play.
Game start_of(const Rules& rules);

/// What `str` makes of it, in UTF-8. A lone surrogate, which has no such form, is spelt out.
std::string text_of(nb::handle text);

/// Each is None or a whole number above 0. Throws `InputError`.
Limits limits_of(std::optional<std::int64_t> time_ms, std::optional<std::int64_t> nodes,
                 std::optional<std::int64_t> depth);
/// Throws an `InputError` that names the argument, unless it lies between the two.
std::int64_t between(std::string_view name, std::int64_t value, std::int64_t least,
                     std::int64_t most);

/// A new array each time, so that one that the caller has kept is never overwritten.
template <class T>
nb::ndarray<nb::numpy, T> new_array(std::initializer_list<std::size_t> shape) {
  std::size_t size = 1;
  for (const std::size_t length : shape) {
    size *= length;
  }
  void* const block = ::operator new(size * sizeof(T));
  return {block, shape, nb::capsule(block, [](void* owned) noexcept { ::operator delete(owned); })};
}

const char* word_for(Side side);
const char* word_for(Winner winner);
std::vector<std::string> names_of(std::span<const Move> moves);

void bind_game(nb::module_& module);
void bind_actions(nb::class_<Held>& game);
void bind_records(nb::module_& module);
void bind_engine(nb::module_& module);
void bind_runner(nb::module_& module);
void bind_batch(nb::module_& module);
void bind_mcts(nb::module_& module);
void bind_survey(nb::module_& module);

}  // namespace mancala::python
