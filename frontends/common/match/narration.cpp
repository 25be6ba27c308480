#include "match/narration.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/summary.hpp>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::app {
namespace {

std::string capitalised(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
  }
  return text;
}

using support::counted;

/// The plain words, followed by the game's own if it has any.
std::string glossed(std::string_view plain, const std::string& own) {
  return own.empty() ? std::string(plain) : fmt::format("{} ({})", plain, own);
}

std::string place_name(Spot spot, const Words& words) {
  return spot.is_store() ? glossed("the store", words.store) : std::string(1, letter_of(spot));
}

std::string tell_capture(const Summary& move, const Words& words) {
  std::string pits;
  if (move.captured.size() == 1) {
    pits = fmt::format("from {}", letter_of(move.captured.front().pit));
  } else {
    pits = fmt::format("({})", fmt::join(support::names_of(move.captured,
                                                           [](const Summary::Pile& pile) {
                                                             return fmt::format(
                                                                 "{} from {}", pile.seeds,
                                                                 letter_of(pile.pit));
                                                           }),
                                         ", "));
  }
  return fmt::format(" {} of {} {}: {}.", glossed("A capture", words.capture),
                     move.seeds_captured(), pits, move.why);
}

std::string tell_hand(const Summary& move, Summary::Pile landing, const std::string& name,
                      const Variant& variant) {
  const Words& words = variant.about().words;
  std::string text = fmt::format("{} sows {} from {}", name, move.lifted.front().seeds,
                                 letter_of(move.lifted.front().pit));
  if (move.lifted.size() > 1) {
    text += fmt::format(" and relays for {} laps ({} dropped{})", move.lifted.size(), move.drops,
                        move.stored > 0 ? fmt::format(", {} stored", move.stored) : "");
  }
  text += fmt::format("; the last seed falls in {}", place_name(landing.pit, words));
  if (move.earned_move) {
    text += " and earns another move";
  } else if (!words.dead_end.empty() && landing.seeds == 1 && move.captured.empty()) {
    text += ", which was empty: " + glossed("a dead end", words.dead_end);
  }
  text += '.';
  if (move.cut_short) {
    text += " The relay would never end, so it stops there.";
  }
  if (!move.captured.empty()) {
    text += tell_capture(move, words);
  }
  if (move.claimed) {
    text += fmt::format(" Pit {} is now {}.", letter_of(*move.claimed), tell_closed_pit(variant));
  }
  if (move.refused) {
    text += fmt::format(" No capture: {}.", move.why);
  }
  return text;
}

std::string tell_result(Winner winner, const Names& names, const std::string& detail) {
  if (winner == Winner::draw) {
    return fmt::format("A draw{}.", detail);
  }
  return fmt::format("{} wins{}.", names[winner == Winner::south ? Side::south : Side::north],
                     detail);
}

/// The larger score first.
std::string scoreline(const Position& position) {
  const int south = position.store(Side::south);
  const int north = position.store(Side::north);
  return fmt::format("{}-{}", std::max(south, north), std::min(south, north));
}

}  // namespace

std::string tell_move(const Game& game, std::size_t count, const Names& names) {
  const Events events = game.events_of(count);

  std::vector<std::string> sentences;
  for (const Side side : sides) {
    const Summary move = summarise(events, side);
    if (move.landing) {
      sentences.push_back(tell_hand(move, *move.landing, names[side], game.variant()));
    }
  }
  for (const Side side : sides) {
    if (const int drained = summarise(events, side).drained; drained > 0) {
      sentences.push_back(fmt::format("{} gains {} through a claimed pit.", names[side], drained));
    }
  }
  if (count > 0 && game.moves()[count - 1].turn() == Turn::both) {
    sentences.insert(sentences.begin(), "Both sow at once.");
  }
  for (const Event& event : events) {
    if (event.kind == Event::Kind::pass) {
      sentences.push_back(fmt::format("{} passes: {}.", names[event.side], event.why));
    }
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string tell_preview(const Game& game, Spot pit) {
  const Events events = game.preview_alone({pit.owner(), pit.pit()});
  const Summary move = summarise(events, pit.owner());
  std::string text =
      fmt::format("From {}{}, ", letter_of(pit),
                  game.position().turn() == Turn::both ? ", if the other hand kept still" : "");
  if (move.lifted.size() > 1) {
    text += fmt::format("after {} laps ", move.lifted.size());
  }
  text += "the last seed would fall in " +
          place_name(move.landing.value_or(Summary::Pile{pit}).pit, game.variant().about().words);
  const bool over = events.back().kind == Event::Kind::end;
  if (move.earned_move) {
    text += " and earn another move";
  } else if (!move.captured.empty()) {
    text += fmt::format(" and capture {}{}", move.seeds_captured(),
                        move.claimed ? ", claiming the pit" : "");
  } else if (move.refused) {
    text += fmt::format(" and capture nothing: {}", move.why);
  }
  return text + (over ? ". The game would end." : ".");
}

std::string tell_turn(const Game& game, const Names& names) {
  return game.position().turn() == Turn::both ? "Both choose at once"
                                              : names[game.position().board().mover()] + " to move";
}

Ending tell_ending(const Game& game, const Names& names, const std::optional<Declared>& declared) {
  if (declared) {
    return {tell_result(declared->winner, names, ""),
            fmt::format("The game ended by {}.", support::printable(declared->reason)),
            {}};
  }
  const Events events = game.events_of(game.moves().size());
  const Winner winner = game.winner().value_or(Winner::draw);
  Ending ending{tell_result(winner, names,
                            (winner == Winner::draw ? ", " : " ") + scoreline(game.position())),
                fmt::format("The game is over: {}.", events.back().why),
                {}};
  for (const Side side : sides) {
    const int swept = summarise(events, side).swept;
    const int total = game.position().store(side);
    ending.sums.push_back(
        swept > 0 ? fmt::format("{}: {} + {} swept = {}", names[side], total - swept, swept, total)
                  : fmt::format("{}: {}", names[side], total));
  }
  return ending;
}

Ending tell_ending(const Match& match) {
  const Names names = match.names();
  Ending ending = tell_ending(match.game(), names, match.declared);
  const auto winner = match.winner();
  if (!winner) {
    ending.match = fmt::format("That was round {} of {}.", match.games.size(), match.rounds);
    return ending;
  }
  if (match.rounds > 1) {
    const bool early = !match.declared && std::ssize(match.games) < match.rounds;
    ending.match =
        fmt::format("The match is over after {}{}. {}", counted(std::ssize(match.games), "round"),
                    early ? ": a player has too few seeds to go on" : "",
                    tell_result(*winner, names, *winner == Winner::draw ? "" : " it"));
  }
  const Tally tally = match.tally();
  ending.tally = fmt::format("Tally: {} {}, {} {}, drawn {}.", names.south, tally.wins.south,
                             names.north, tally.wins.north, tally.draws);
  return ending;
}

std::optional<Declared> declared_in(const Record& record) {
  const auto winner = record.declared_winner();
  const std::string_view reason = record.tag("Termination");
  return winner
             ? std::optional(Declared{*winner, std::string(reason.empty() ? "decision" : reason)})
             : std::nullopt;
}

std::string tell_variant(const Variant& variant) {
  const std::size_t colon = variant.name().find(':');
  if (colon == std::string::npos) {
    return variant.about().title;
  }
  return fmt::format(
      "{} ({})", variant.about().title,
      fmt::join(support::split(std::string_view(variant.name()).substr(colon + 1), ','), ", "));
}

std::string tell_progress(const Match& match) {
  const Names names = match.names();
  std::string state = fmt::format("move {}", match.game().moves().size() + 1);
  if (const auto winner = match.winner()) {
    state = *winner == Winner::draw
                ? "drawn"
                : names[*winner == Winner::south ? Side::south : Side::north] + " won";
    state += match.declared ? "" : " " + scoreline(match.game().position());
  } else if (match.rounds > 1) {
    state = fmt::format("round {}, {}", match.games.size(), state);
  }
  return fmt::format("{} against {}, {}", names.south, names.north, state);
}

std::vector<std::string> tell_rules(const Variant& variant) {
  std::vector<std::string> paragraphs = variant.describe();
  const Words& words = variant.about().words;
  std::vector<std::string> glossary;
  for (const auto& [plain, own] : {std::pair("a pit", &words.pit),
                                   {"the store", &words.store},
                                   {"a capture", &words.capture},
                                   {"a dead end in an empty pit", &words.dead_end},
                                   {"a closed pit", &words.closed_pit}}) {
    if (!own->empty()) {
      glossary.push_back(fmt::format("{} \"{}\"", plain, *own));
    }
  }
  if (!glossary.empty()) {
    paragraphs.push_back(fmt::format("Players call {}.", support::listed(glossary, "and")));
  }
  return paragraphs;
}

std::string tell_option(const OptionInfo& option) {
  std::string title = capitalised(option.name);
  std::ranges::replace(title, '-', ' ');
  return title;
}

std::string as_sentence(std::string_view message) {
  const std::string sentence = capitalised(support::printable(message));
  return sentence.ends_with('?') || sentence.ends_with('.') ? sentence : sentence + '.';
}

std::string tell_closed_pit(const Variant& variant) {
  return glossed(variant.traits().closure == Closure::drained ? "claimed" : "burnt",
                 variant.about().words.closed_pit);
}

}  // namespace mancala::app
