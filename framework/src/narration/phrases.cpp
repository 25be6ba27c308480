#include "narration/phrases.hpp"

#include <string>
#include <string_view>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/naming.hpp>

#include "text/text.hpp"

namespace mancala::narration {

std::string does(std::string_view name, std::string_view verb) {
  verb.remove_suffix(name != you ? 0 : 1 + static_cast<std::size_t>(verb.ends_with("sses")));
  return fmt::format("{} {}", name, verb);
}

std::string glossed(std::string_view plain, const std::string& own) {
  return own.empty() ? std::string(plain) : fmt::format("{} ({})", plain, own);
}

std::string place_name(Spot spot, const Game& game) {
  return spot.is_store()
             ? glossed("the store", game.variant().about().words.store)
             : (uses_digits(game.variant()) ? fmt::format("{}'s pit ", name_of(spot.owner()))
                                            : "") +
                   label_of(spot, game.variant());
}

std::string tell_choice_of_way(const Game& game, Pick choice, const Summary& move,
                               std::string_view separator) {
  const char* verb = move.lifted.front().pit.is_store() ? "choosing" : "going";
  return game.variant().traits().ways == Ways::either
             ? fmt::format("{}{} {}", separator, verb, tell_way(choice))
             : "";
}

std::string tell_way(Pick move) {
  if (move.has_choice_of_way()) {
    return move.goes_left() ? "left" : "right";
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

}  // namespace mancala::narration
