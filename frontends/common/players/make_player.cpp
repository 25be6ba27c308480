#include "players/make_player.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>

#include "players/outside_engine.hpp"
#include "tables/table_cache.hpp"
#include "text/checksum.hpp"
#include "text/text.hpp"

namespace mancala::app {

PlayerSpec contestant(std::string_view entry, const Limits& limits, const Schedule& schedule,
                      const Roster& roster) {
  using Kind = PlayerSpec::Kind;
  PlayerSpec spec = PlayerSpec::parse(entry, roster);
  if (spec.is_person()) {
    throw InputError("a match is between computer players; use 'play' for a human");
  }
  if (spec.limits == Limits{} &&
      (spec.kind == Kind::hard || spec.kind == Kind::uci || spec.kind == Kind::mcts)) {
    spec.limits = limits == Limits{} && !schedule.clock ? usual_match_limits : limits;
    if (spec.limits.time && schedule.move_time) {
      spec.limits.time = std::min(*spec.limits.time, safe_share_of(*schedule.move_time));
    }
  }
  return spec;
}

std::string name_in_results(const PlayerSpec& spec) {
  if (spec.kind == PlayerSpec::Kind::own) {
    return spec.name;
  }
  const bool hides_its_effort = spec.kind == PlayerSpec::Kind::uci && !spec.effort().empty();
  return spec.spec() + (hides_its_effort ? " (" + spec.effort() + ")" : "");
}

Equipment equipment_for(const PlayerSpec& spec, const Variant& variant, const Folders& folders) {
  Equipment equipment = folders.equipment(variant);
  equipment.threads = spec.threads;
  if (!spec.evaluation.empty()) {
    equipment.evaluation =
        spec.evaluation == "general" ? spec.evaluation : load_evaluation(spec.evaluation, variant);
  }
  // A search by depth or nodes would load a table and never look at it.
  if (!spec.limits.time && spec.limits != Limits{}) {
    equipment.tables.clear();
  }
  return equipment;
}

std::string equipment_in_results(const PlayerSpec& spec, const Variant& variant,
                                 const Folders& folders) {
  if (spec.kind != PlayerSpec::Kind::hard && spec.kind != PlayerSpec::Kind::level) {
    return {};
  }
  const Equipment equipment = equipment_for(spec, variant, folders);
  std::string text;
  if (!equipment.evaluation.empty() && equipment.evaluation != "general") {
    text += fmt::format(" (weights {:08x})",
                        support::checksum(fmt::format(
                            "{}", fmt::join(support::words(equipment.evaluation), " "))) >>
                            32U);
  }
  const engine::TableCache cache(spec.kind == PlayerSpec::Kind::hard ? equipment.tables : "",
                                 [](const std::string& /*told_in_play*/) {});
  if (const auto table = cache.find(variant, engine::most_endgame_bytes)) {
    text += fmt::format(" ({}-seed table)", table->seeds());
  }
  return text;
}

MakePlayer player_maker(const PlayerSpec& spec, const Variant& variant, const Folders& folders,
                        const Roster& roster) {
  using Kind = PlayerSpec::Kind;
  switch (spec.kind) {
    case Kind::easy:
      return easy_player();
    case Kind::medium:
      return medium_player();
    case Kind::hard:
      return hard_player(spec.limits, equipment_for(spec, variant, folders));
    case Kind::level:
      return level_player(spec.level, folders.equipment(variant));
    case Kind::mcts:
      return mcts_player(spec.limits);
    case Kind::uci:
#ifdef __EMSCRIPTEN__
      throw InputError(tr("an outside engine can be run only by the mancala command"));
#else
      return
          [spec](const Variant& played) { return std::make_unique<OutsideEngine>(spec, played); };
#endif
    case Kind::own:
    case Kind::human:
      break;
  }
  if (!roster.players().contains(spec.name)) {
    throw InputError(
        tr("this program has no player named {name}", {{"name", support::quote(spec.name)}}));
  }
  return roster.players().at(spec.name);
}

}  // namespace mancala::app
