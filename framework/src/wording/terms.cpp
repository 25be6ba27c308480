#include "wording/terms.hpp"

#include <string>
#include <string_view>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/naming.hpp>

#include "text/text.hpp"

namespace mancala::wording {

std::string paragraph(const std::vector<std::string>& sentences) {
  std::string text;
  for (const std::string& sentence : sentences) {
    text += (text.empty() || sentence.empty() ? "" : " ") + sentence;
  }
  return text;
}

std::string glossed(std::string_view plain, const std::string& own) {
  return own.empty() ? std::string(plain) : fmt::format("{} ({})", plain, own);
}

std::string place_name(Spot spot, const Variant& variant) {
  if (spot.is_store()) {
    return glossed("the store", variant.about().words.store);
  }
  return (uses_digits(variant) ? fmt::format("{}'s pit ", name_of(spot.owner())) : "") +
         label_of(spot, variant);
}

std::string tell_way(Pick move) {
  if (move.has_choice_of_way()) {
    return move.goes_left() ? "left" : "right";
  }
  return move.way() == Way::forward ? "forwards" : "backwards";
}

std::string with_own_words(std::string text, const Variant& variant) {
  std::string unclaimed = text;
  auto longest_first = variant.about().words.others;
  std::ranges::stable_sort(longest_first, std::greater(),
                           [](const auto& each) { return each.first.size(); });
  for (const auto& [plain, own] : longest_first) {
    if (const std::size_t at = unclaimed.find(plain); at != std::string::npos) {
      const auto end = static_cast<std::size_t>(
          std::find_if_not(text.begin() + static_cast<std::ptrdiff_t>(at + plain.size()),
                           text.end(), support::is_letter) -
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

}  // namespace mancala::wording
