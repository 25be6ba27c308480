#include "letters.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "opening.hpp"
#include "play/controller.hpp"

namespace mancala::web {

namespace {

std::string tag_in(const app::Match& match, const char* name) {
  const auto found = match.tags.find(name);
  return found == match.tags.end() ? "" : found->second;
}

/// One thing that a player did, and who did it.
struct Deed {
  Turn by;
  std::string what;

  friend bool operator==(const Deed&, const Deed&) = default;
};

/// All that has been done in a match, in order. The parts of a move made together are left
/// unordered.
std::vector<Deed> deeds_of(const app::Match& match) {
  std::vector<Deed> deeds{{Turn::both, fmt::format("{} {} {}", match.variant().key(), match.rounds,
                                                   static_cast<int>(match.format))}};
  for (const Game& round : match.games) {
    deeds.push_back({Turn::both, to_string(round.start())});
    for (const Move move : round.moves()) {
      deeds.push_back({move.turn(), to_string(move)});
    }
  }
  if (match.declared) {
    deeds.push_back(
        {match.declared->winner == Winner::south ? Turn::north : Turn::south, "gives up"});
  }
  return deeds;
}

enum class News : std::uint8_t { nothing, older, newer, different };

/// How a link's version of a match stands to the one that is kept here.
News compare(const app::Match& kept, const app::Match& sent) {
  const std::vector<Deed> old = deeds_of(kept);
  const std::vector<Deed> fresh = deeds_of(sent);
  const auto [rest_of_old, rest_of_fresh] = std::ranges::mismatch(old, fresh);
  if (rest_of_fresh == fresh.end()) {
    const bool brings_a_choice =
        sealed_choice(sent) && sealed_choice(sent)->side() != letter_side(kept) &&
        (!sealed_choice(kept) || sealed_choice(kept)->side() == letter_side(kept));
    if (rest_of_old != old.end()) {
      return News::older;
    }
    return brings_a_choice ? News::newer : News::nothing;
  }
  // The friend may not have moved for us, other than by the secret choice that we sent.
  const Side own = *letter_side(kept);
  std::optional<Pick> sealed = sealed_choice(kept);
  const auto is_theirs = [&](const Deed& deed) {
    if (deed.by != Turn::both || deed.what.size() != 2) {
      return deed.by != turn_of(own);
    }
    const auto choice = std::exchange(sealed, std::nullopt);
    return choice && choice->side() == own &&
           deed.what.find(to_string(*choice)) != std::string::npos;
  };
  return rest_of_old == old.end() && std::all_of(rest_of_fresh, fresh.end(), is_theirs)
             ? News::newer
             : News::different;
}

std::optional<app::SavedMatch> kept_version(app::Profile& profile, const std::string& id) {
  profile.autosave().load();
  std::vector<app::SavedMatch> all = profile.autosave().history();
  if (const auto& own = profile.autosave().own()) {
    all.insert(all.begin(), *own);
  }
  const auto found = std::ranges::find(
      all, id, [](const app::SavedMatch& each) { return tag_in(each.match, letter_game_tag); });
  return found == all.end() || !letter_side(found->match) ? std::nullopt : std::optional(*found);
}

/// Both sent a secret choice before either had the other's, so the move can be made at once.
void join_choices(app::Match& sent, const app::Match& kept) {
  const auto theirs = sealed_choice(sent);
  const auto ours = sealed_choice(kept);
  if (theirs && ours && deeds_of(sent) == deeds_of(kept)) {
    sent.game().play(Move::together(*ours, *theirs));
    sent.tags.erase(letter_choice_tag);
  }
}

}  // namespace

app::Match as_letter(app::Match match, Side own) {
  match.tags[letter_game_tag] = fmt::format("{:08x}{:08x}", app::any_seed(), app::any_seed());
  match.tags[letter_side_tag] = name_of(own);
  match.clock.reset();
  return match;
}

std::optional<Side> letter_side(const app::Match& match) {
  const std::string side = tag_in(match, letter_side_tag);
  const bool is_letter =
      !side.empty() && match.players.south.is_person() && match.players.north.is_person();
  return is_letter ? std::optional(side == name_of(Side::north) ? Side::north : Side::south)
                   : std::nullopt;
}

std::optional<Pick> sealed_choice(const app::Match& match) {
  const std::string choice = tag_in(match, letter_choice_tag);
  const auto pit = choice.size() == 1 && match.game().position().turn() == Turn::both
                       ? pit_of(choice.front())
                       : std::nullopt;
  return pit && !match.game().why_not({pit->owner(), pit->pit()})
             ? std::optional(Pick(pit->owner(), pit->pit()))
             : std::nullopt;
}

bool is_own_turn(const app::Match& match) {
  const Side own = letter_side(match).value();
  const auto sealed = sealed_choice(match);
  return !match.round_is_over() && includes(match.game().position().turn(), own) &&
         (!sealed || sealed->side() != own);
}

void open_link(Site& site, const std::string& text) {
  if (text.find(fmt::format("\n[{} ", letter_game_tag)) == std::string::npos ||
      text.find("\n[SaveFormat ") == std::string::npos) {
    site.go(keep_for_study(site, text), true);
    return;
  }
  app::SavedMatch sent = app::decode_save(text, site.catalog());
  const auto sender = letter_side(sent.match);
  if (!sender) {
    throw InputError("this link does not hold a game between two people");
  }
  const auto kept = kept_version(site.profile(), tag_in(sent.match, letter_game_tag));
  const News news = kept ? compare(kept->match, sent.match) : News::newer;
  if (news == News::older) {
    site.tell("That link is an old one. Here is the game as it now stands.");
  } else if (news == News::different) {
    site.tell(
        "That link does not follow from the game that is kept here, so it was not used. Ask your "
        "friend to answer your latest link.");
  }
  if (kept && news == News::newer) {
    join_choices(sent.match, kept->match);
  }
  sent.match.clock.reset();
  sent.file = kept ? kept->file : "";
  const Side own = kept ? *letter_side(kept->match) : other(*sender);
  const auto controller =
      kept ? app::Controller::resume(site.profile(), news == News::newer ? sent : *kept)
           : app::Controller::begin(site.profile(), sent.match);
  controller->set_tag(letter_side_tag, std::string(name_of(own)));
  site.go(news == News::newer ? "play/news" : "play", true);
}

}  // namespace mancala::web
