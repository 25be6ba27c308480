#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/game/naming.hpp>
#include <mancala/game/narration.hpp>

#include "narration/phrases.hpp"
#include "text/text.hpp"

namespace mancala {

namespace narration {
namespace {

using Kind = Event::Kind;
using Names = BySide<std::string>;

constexpr std::size_t most_piles_listed = 6;
constexpr std::size_t most_offers_told = 2;

bool is_capture(const Event& event) {
  return event.kind == Kind::capture || event.kind == Kind::gather;
}

/// Tells what one player's hand did in a move.
class HandStory {
 public:
  HandStory(const Game& game, const Events& events, Pick choice, const Names& names)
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
    const std::string from = pit({side_, choice_.pit()});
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
      text += fmt::format(" Pit {} is now {}.", label_of(*move_.claimed, game_->variant()),
                          tell_closed_pit(game_->variant()));
    }
    for (const Event& event : after_) {
      if (event.kind == Kind::refusal) {
        text += fmt::format(" No capture: {}.", event.why);
      } else if (event.kind == Kind::mark) {
        text += fmt::format(" Pit {} is marked: {}.", label_of(event.spot, game_->variant()),
                            event.why);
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
  Pick choice_;
  Side side_;
  Summary move_;
  Events before_;  ///< The last seed falls.
  Events after_;
};

}  // namespace
}  // namespace narration

std::string narrate(const Game& game, std::size_t count, const BySide<std::string>& names) {
  const Events events = game.events_of(count);
  const bool together = count > 0 && game.moves()[count - 1].turn() == Turn::both;
  std::vector<std::string> sentences(together ? 1 : 0, "Both sow at once.");
  for (const Side side : sides) {
    if (count > 0 && includes(game.moves()[count - 1].turn(), side)) {
      sentences.push_back(
          narration::HandStory(game, events, game.moves()[count - 1].pick(side), names).tell());
    }
  }
  for (const Side side : sides) {
    if (const int drained = summarise(events, side).drained; drained > 0) {
      sentences.push_back(fmt::format("{} {} through a claimed pit.",
                                      narration::does(names[side], "gains"), drained));
    }
  }
  for (const Event& event : events) {
    if (event.kind == Event::Kind::pass) {
      sentences.push_back(
          fmt::format("{}: {}.", narration::does(names[event.side], "passes"), event.why));
    }
  }
  return narration::with_own_words(fmt::format("{}", fmt::join(sentences, " ")), game.variant());
}

}  // namespace mancala
