#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/detail/referee.hpp>
#include <mancala/game/conformance.hpp>
#include <mancala/game/exercise.hpp>
#include <mancala/game/record.hpp>

#include "conformance/checks.hpp"

namespace mancala {
namespace {

constexpr std::size_t longest_random_game = 100'000;
constexpr int games_on_each_setting = 6;

void check_notation(const Game& game) {
  Catalog catalog;
  catalog.add(game.variant().definition());
  Game again(catalog.variant(game.variant().name()), game.start());
  again.play(to_string(game.moves()));
  const Record read = read_records(to_string(Record(game)), catalog).front();
  if (again.variant() != game.variant() || again.position() != game.position() ||
      read.variant != game.variant() || !read.warnings.empty() ||
      read.game().position() != game.position()) {
    throw ConformanceError(
        fmt::format("{}: the game {} from position {} does not survive being written and read",
                    game.variant().name(), to_string(game.moves()), to_string(game.start())));
  }
}

void play_out(Game& game, engine::Random& random) {
  while (!game.is_over()) {
    const Move move = random.pick(game.legal_moves());
    engine::check_move(game, move, random);
    if (game.moves().size() == longest_random_game) {
      throw ConformanceError(fmt::format("{}: the game does not end, at position {}",
                                         game.variant().name(), to_string(game.position())));
    }
    game.play(move);
  }
  check_notation(game);
}

void check_declarations(const Variant& variant) {
  const auto require = [&](bool holds, std::string_view complaint) {
    if (!holds) {
      throw ConformanceError(fmt::format("{}: {}", variant.name(), complaint));
    }
  };
  require(variant.detail_referee().on_repetition().ends_game(),
          "`on_repetition` must end the game");
  for (const MarkInfo& mark : variant.marks()) {
    const bool is_letter = mark.symbol >= 'a' && mark.symbol <= 'z' && mark.symbol != 'x';
    require(is_letter != mark.pits.empty() &&
                std::ranges::count(variant.marks(), mark.symbol, &MarkInfo::symbol) == 1,
            "each mark needs a symbol of its own: a letter other than x on a pit, and no letter on "
            "the turn");
  }
}

void play_games(const Variant& variant, int games) {
  check_declarations(variant);
  for (int number = 0; number < games; ++number) {
    engine::Random random(static_cast<unsigned>(number));
    Game game(variant, variant.start(number % 2 == 0 ? Side::south : Side::north));
    play_out(game, random);
    if (const auto start =
            variant.next_round(game.position(), game.start().turn(), game.start().turn())) {
      if (start->board().total_seeds() != game.start().board().total_seeds()) {
        throw ConformanceError(
            fmt::format("{}: seeds are not conserved in the round after position {}",
                        variant.name(), to_string(game.position())));
      }
      Game next(variant, *start);
      play_out(next, random);
    }
    if (const auto later = variant.next_territory(game.position())) {
      Game next(*later);
      play_out(next, random);
    }
  }
}

/// Each choice of each option, but of a number only the least and the most.
std::vector<std::string> option_settings(const Definition& definition) {
  std::vector<std::string> settings;
  for (const OptionInfo& option : definition.options()) {
    const auto [least, most] = option.range.value_or(std::pair(0, 0));
    for (const OptionInfo::Choice& choice : std::span(option.choices).subspan(1)) {
      if (!option.range || choice.name == std::to_string(least) ||
          choice.name == std::to_string(most)) {
        settings.push_back(option.name + '=' + choice.name);
      }
    }
  }
  return settings;
}

}  // namespace

void check_conformance(const Variant& variant, int games) {
  play_games(variant, games);
  engine::check_proofs(variant, games);
}

void check_conformance(const Definition& definition) {
  const Variant usual(definition);
  check_conformance(usual);

  for (const std::string& setting : option_settings(definition)) {
    if (const auto variant = engine::variant_with(usual, setting)) {
      check_conformance(*variant, games_on_each_setting);
    }
  }
  for (int pits = 1; pits <= usual.largest().pits; ++pits) {
    const int seeds = pits % 3 == 0 && usual.traits().rows == 2 ? most_seeds_in_a_pit(pits) : 2;
    if (const auto variant =
            engine::variant_with(usual, fmt::format("pits={},seeds={}", pits, seeds))) {
      play_games(*variant, games_on_each_setting);
    }
  }
  try {
    check_rewordings(usual);
    for (const Lesson& lesson : definition.about().lessons) {
      check_lesson(usual, lesson);
    }
  } catch (const InputError& error) {
    throw ConformanceError(fmt::format("{}: {}", usual.name(), error.what()));
  }
}

void check_game(const Variant& variant) {
  check_printed_rules(variant);
  try {
    if (variant.name() == variant.about().name) {
      check_printed_options(variant.definition());
      check_conformance(variant.definition());
    } else {
      check_conformance(variant);
    }
  } catch (const std::logic_error& error) {
    throw InputError(error.what());
  }
}

}  // namespace mancala
