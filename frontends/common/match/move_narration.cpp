#include "match/move_narration.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/exercise.hpp>
#include <mancala/game/summary.hpp>

#include "text/text.hpp"

namespace mancala::app {

namespace {

/// Nothing if the game has one way only. With a seed from the hand, the side that is chosen need
/// not be the way that the seeds go.
std::string tell_choice_of_way(const Game& game, Move choice, const Summary& move,
                               std::string_view separator) {
  const char* verb = move.lifted.front().pit.is_store() ? "choosing" : "going";
  return game.variant().traits().ways == Ways::either
             ? fmt::format("{}{} {}", separator, verb, tell_way(choice))
             : "";
}

using Kind = Event::Kind;

constexpr std::size_t most_piles_listed = 6;
constexpr std::size_t most_offers_told = 2;

/// The plain words, followed by the game's own if it has any.
std::string glossed(std::string_view plain, const std::string& own) {
  return own.empty() ? std::string(plain) : fmt::format("{} ({})", plain, own);
}

std::string place_name(Spot spot, const Game& game) {
  return spot.is_store() ? glossed("the store", game.variant().about().words.store)
                         : name_of(spot, game.position().board());
}

bool is_capture(const Event& event) {
  return event.kind == Kind::capture || (event.kind == Kind::lift && !event.why.empty());
}

/// Tells what one player's hand did in a move.
class HandStory {
 public:
  HandStory(const Game& game, const Events& events, Move choice, const Names& names)
      : game_(&game),
        words_(&game.variant().about().words),
        names_(&names),
        choice_(choice),
        side_(choice.side()),
        move_(summarise(events, side_)) {
    // When both sow at once, the other hand's captures are its own story.
    const bool alone = summarise(events, other(side_)).lifted.empty();
    bool landed = false;
    for (const Event& event : events) {
      landed = landed || (event.kind == Kind::land && event.side == side_);
      if (event.side == side_ || (alone && is_capture(event))) {
        (landed ? after_ : before_).push_back(event);
      }
    }
  }

  [[nodiscard]] std::string tell() const {
    if (move_.swapped) {
      return does(name(), "swaps") + ": the rows and the stores change hands.";
    }
    const std::string on_the_way = captures(before_) + remarks(before_);
    const std::string laps = move_.lifted.size() < 2 || move_.cut_short ? "" : tell_laps();
    std::string text = beginning() + laps;
    text += on_the_way.empty() ? "; the last seed" : '.' + on_the_way + " The last seed";
    return text + landing() + remarks(after_) + captures(after_) + consequences();
  }

 private:
  [[nodiscard]] const std::string& name() const { return (*names_)[side_]; }
  [[nodiscard]] std::string pit(Spot spot) const { return place_name(spot, *game_); }

  [[nodiscard]] std::string beginning() const {
    const std::string from = pit({side_, choice_.pit(side_)});
    const std::string way = tell_choice_of_way(*game_, choice_, move_, ", ");
    return move_.lifted.front().pit.is_store()
               ? fmt::format("{} a seed from the hand in {}{}", does(name(), "drops"), from, way)
               : fmt::format("{} {} from {}{}", does(name(), "sows"), move_.lifted.front().seeds,
                             from, way);
  }

  [[nodiscard]] std::string tell_laps() const {
    const std::size_t laps = move_.lifted.size() - (move_.lifted.front().pit.is_store() ? 1 : 0);
    const std::string comma = game_->variant().traits().ways == Ways::either ? "," : "";
    return laps < 2 ? comma + (name() == you ? " and sow on" : " and sows on")
                    : fmt::format("{} and {} for {} laps ({} dropped{})", comma,
                                  glossed(name() == you ? "relay" : "relays", words_->relay), laps,
                                  move_.drops,
                                  move_.stored > 0 ? fmt::format(", {} stored", move_.stored) : "");
  }

  [[nodiscard]] std::string landing() const {
    const Summary::Pile last = *move_.landing;
    std::string text = " falls in " + pit(last.pit);
    if (move_.earned_move && last.pit.is_store()) {
      text += " and earns another move";
    } else if (!words_->dead_end.empty() && last.seeds == 1 && move_.captured.empty()) {
      text += ", which was empty: " + glossed("a dead end", words_->dead_end);
    }
    return text + (move_.cut_short ? ". The relay would never end, so it stops there." : ".");
  }

  [[nodiscard]] std::string piles(const Events& taken) const {
    int seeds = 0;
    std::vector<std::string> each;
    for (const Event& event : taken) {
      seeds += event.seeds;
      each.push_back(fmt::format("{} from {}", event.seeds, pit(event.spot)));
    }
    if (each.size() > most_piles_listed) {
      return fmt::format("{} from {} pits", seeds, each.size());
    }
    return each.size() == 1 ? each.front() : fmt::format("{} ({})", seeds, fmt::join(each, ", "));
  }

  /// One sentence for each player and reason.
  [[nodiscard]] std::string captures(Events events) const {
    std::erase_if(events, std::not_fn(is_capture));
    std::string text;
    while (!events.empty()) {
      const Event first = events.front();
      const auto is_alike = [&](const Event& each) {
        return each.side == first.side && each.why == first.why;
      };
      Events alike;
      std::ranges::copy_if(events, std::back_inserter(alike), is_alike);
      std::erase_if(events, is_alike);
      text += fmt::format(" {} {}: {}.",
                          first.side == side_ ? glossed("A capture", words_->capture) + " of"
                                              : does((*names_)[first.side], "gains"),
                          piles(alike), first.why);
    }
    return text;
  }

  [[nodiscard]] std::string remarks(const Events& events) const {
    std::vector<std::string> told;
    for (const Event& event : events) {
      std::string sentence;
      if (event.kind == Kind::accept || event.kind == Kind::decline) {
        sentence = fmt::format(" {} {}to {}.", does(name(), "chooses"),
                               event.kind == Kind::accept ? "" : "not ", event.why);
      } else if (event.kind == Kind::remark) {
        sentence = fmt::format(" {}.", support::capitalised(std::string(event.why)));
      }
      if (!sentence.empty() && told.size() < most_offers_told &&
          std::ranges::count(told, sentence) == 0) {
        told.push_back(sentence);
      }
    }
    return fmt::format("{}", fmt::join(told, ""));
  }

  [[nodiscard]] std::string consequences() const {
    std::string text;
    if (move_.claimed) {
      text +=
          fmt::format(" Pit {} is now {}.", pit(*move_.claimed), tell_closed_pit(game_->variant()));
    }
    for (const Event& event : after_) {
      if (event.kind == Kind::refusal) {
        text += fmt::format(" No capture: {}.", event.why);
      } else if (event.kind == Kind::mark) {
        text += fmt::format(" Pit {} is marked: {}.", pit(event.spot), event.why);
      }
    }
    if (!words_->quiet_move.empty() && move_.captured.empty()) {
      text += fmt::format(" It is a move {}.", glossed("without a capture", words_->quiet_move));
    }
    return text + (move_.earned_move && !move_.landing->pit.is_store()
                       ? ' ' + does(name(), "moves") + " again."
                       : "");
  }

  const Game* game_;
  const Words* words_;
  const Names* names_;
  Move choice_;
  Side side_;
  Summary move_;
  Events before_;  ///< The last seed falls.
  Events after_;
};

}  // namespace

std::string tell_move(const Game& game, std::size_t count, const Names& names) {
  const Events events = game.events_of(count);
  const bool together = count > 0 && game.moves()[count - 1].turn() == Turn::both;
  std::vector<std::string> sentences(together ? 1 : 0, "Both sow at once.");
  for (const Side side : sides) {
    if (count > 0 && includes(game.moves()[count - 1].turn(), side)) {
      sentences.push_back(
          HandStory(game, events, game.moves()[count - 1].part_of(side), names).tell());
    }
  }
  for (const Side side : sides) {
    if (const int drained = summarise(events, side).drained; drained > 0) {
      sentences.push_back(
          fmt::format("{} {} through a claimed pit.", does(names[side], "gains"), drained));
    }
  }
  for (const Event& event : events) {
    if (event.kind == Kind::pass) {
      sentences.push_back(fmt::format("{}: {}.", does(names[event.side], "passes"), event.why));
    }
  }
  return with_own_words(fmt::format("{}", fmt::join(sentences, " ")), game.variant());
}

std::string tell_preview(const Game& game, Move choice) {
  if (choice.is_swap()) {
    return "Swap: the rows and the stores would change hands.";
  }
  const Side side = choice.side();
  const Events events = game.preview_alone(choice);
  const Summary move = summarise(events, side);
  std::string text =
      fmt::format("From {}{}{}, ", place_name({side, choice.pit(side)}, game),
                  tell_choice_of_way(game, choice, move, " "),
                  game.position().turn() == Turn::both ? ", if the other hand kept still" : "");
  if (move.lifted.size() > 1) {
    text += move.cut_short ? "after an endless relay "
                           : fmt::format("after {} laps ", move.lifted.size());
  }
  text += "the last seed would fall in " + place_name(move.landing->pit, game);
  std::vector<std::string> gains;
  if (!move.captured.empty()) {
    gains.push_back(fmt::format("capture {}{}", move.seeds_captured(),
                                move.claimed ? ", claiming the pit" : ""));
  } else if (move.refused) {
    gains.push_back(fmt::format("capture nothing: {}", move.why));
  }
  if (const int given = summarise(events, other(side)).seeds_captured(); given > 0) {
    gains.push_back(fmt::format("give away {}", given));
  }
  if (move.earned_move) {
    gains.emplace_back("earn another move");
  }
  if (!gains.empty()) {
    text += (game.variant().traits().has_hooks ? "; the move would " : " and ") +
            support::listed(gains, "and");
  }
  return text + (events.back().kind == Kind::end ? ". The game would end." : ".");
}

std::string tell_hint(const Game& game, Move choice) {
  if (choice.is_swap()) {
    return "Swap, since the other side of the board is the better one.";
  }
  const Side side = choice.side();
  const Summary move = summarise(game.preview_alone(choice), side);
  std::vector<std::string> merits;
  if (!move.captured.empty()) {
    merits.push_back(fmt::format("captures {}", move.seeds_captured()));
  }
  if (move.earned_move) {
    merits.emplace_back("earns another move");
  }
  if (game.position().turn() != Turn::both) {
    Game next = game;
    next.play(choice);
    const int threat = greatest_capture(game, other(side));
    if (next.winner() == win_for(side)) {
      merits.emplace_back("wins the game");
    } else if (!move.earned_move && greatest_capture(next, other(side)) < threat) {
      merits.push_back("escapes a threat to capture " + support::counted(threat, "seed"));
    } else if (merits.empty() && greatest_capture(next, side) > greatest_capture(game, side)) {
      merits.push_back("threatens to capture " +
                       support::counted(greatest_capture(next, side), "seed"));
    }
  }
  return fmt::format("{} {}.", to_string(choice),
                     merits.empty() ? "gains nothing at once, but leaves the best prospects"
                                    : support::listed(merits, "and"));
}

std::string tell_outcome(const Game& game, Move choice) {
  const Summary move = summarise(game.preview_alone(choice), choice.side());
  return fmt::format(
      "{}ends in {}",
      move.captured.empty() ? "" : fmt::format("captures {}, ", move.seeds_captured()),
      place_name(move.landing->pit, game));
}

std::string tell_question(const Game& game, const MoveDraft::Question& question) {
  return question.offer.empty()
             ? "Which way?"
             : support::capitalised(with_own_words(question.offer, game.variant())) + '?';
}

std::string tell_way(Move move) {
  const std::string name = to_string(move);
  if (name.size() > 2 && (name[2] == 'L' || name[2] == 'R')) {
    return name[2] == 'L' ? "left" : "right";
  }
  return move.way() == Way::forward ? "forwards" : "backwards";
}

std::string with_own_words(std::string text, const Variant& variant) {
  std::string unclaimed = text;
  for (const auto& [plain, own] : variant.about().words.others) {
    if (const std::size_t at = unclaimed.find(plain); at != std::string::npos) {
      const auto end = static_cast<std::size_t>(
          std::find_if_not(text.begin() + std::ptrdiff_t(at + plain.size()), text.end(),
                           support::is_letter) -
          text.begin());
      // A phrase within one that has its own word is left alone.
      const std::string gloss = " (" + own + ')';
      text.insert(end, gloss);
      unclaimed.replace(at, end - at, end - at + gloss.size(), '_');
    }
  }
  return text;
}

std::string tell_closed_pit(const Variant& variant) {
  const char* const skipped = variant.traits().has_rounds ? "burnt" : "closed";
  return glossed(variant.traits().closure == Closure::drained ? "claimed" : skipped,
                 variant.about().words.closed_pit);
}

}  // namespace mancala::app
