#include <string_view>

#include <fmt/format.h>

#include <mancala/learning/observer.hpp>

namespace mancala::learning {

void Observer::list_columns(const auto& one, const auto& for_each_pit) const {
  for_each_pit("pit");
  one("own store");
  one("other store");
  if (traits_.holds_claims()) {
    for_each_pit("held by you");
    for_each_pit("held by the opponent");
  } else if (traits_.closure != Closure::none) {
    for_each_pit("closed");
  }
  for (const MarkInfo& mark : marks_) {
    mark.pits.empty() ? one(mark.meaning) : for_each_pit(mark.meaning);
  }
  if (traits_.opens_together) {
    one("both choose");
  }
  if (traits_.has_hooks) {
    for_each_pit("hand at");
    one("asked the way");
    one("offered");
    one("going backward");
  }
  if (traits_.has_extra_pits) {
    one("asked for an extra pit");
  }
}

Observer::Observer(const Variant& variant) : traits_(variant.traits()), marks_(variant.marks()) {
  const int pits = variant.start().pits();
  for (int index = 0; index < 2 * pits; ++index) {
    pits_.push_back(index < pits ? Place::own(index) : Place::opponent(index - pits));
  }
  list_columns([this](std::string_view /*what*/) { ++width_; },
               [this](std::string_view /*what*/) { width_ += pits_.size(); });
}

std::vector<std::string> Observer::names() const {
  std::vector<std::string> names;
  list_columns(
      [&](std::string_view what) { names.emplace_back(what); },
      [&](std::string_view what) {
        for (const Place pit : pits_) {
          names.push_back(fmt::format("{} {} {}", pit.is_own() ? "own" : "other", what, pit.pit()));
        }
      });
  return names;
}

void Observer::write(const Scene& scene, Side viewer, std::int16_t* row) const {
  const Board board = scene.board.seen_by(viewer);
  const auto put = [&row](int value) { *row++ = static_cast<std::int16_t>(value); };
  const auto flag = [&](bool is_set) { put(is_set ? 1 : 0); };
  const auto flags = [&](PitSet set) {
    for (const Place pit : pits_) {
      flag(set.contains(pit));
    }
  };
  for (const Place pit : pits_) {
    put(board.at(pit));
  }
  put(board.at(Place::own_store()) - board.credit());
  put(board.at(Place::opponent_store()) - board.credit());
  if (traits_.holds_claims()) {
    flags(board.claims());
    flags(board.opponents_claims());
  } else if (traits_.closure != Closure::none) {
    flags(board.closed());
  }
  for (const MarkInfo& mark : marks_) {
    mark.pits.empty() ? flag(board.turn_mark() == mark.symbol) : flags(board.marked(mark.symbol));
  }
  if (traits_.opens_together) {
    flag(board.both_choose());
  }
  if (traits_.has_hooks) {
    flags(scene.question == Scene::Question::none ? PitSet() : PitSet(scene.hand.seen_by(viewer)));
    flag(scene.question == Scene::Question::way);
    flag(scene.question == Scene::Question::offer);
    flag(scene.way == Way::backward);
  }
  if (traits_.has_extra_pits) {
    flag(scene.question == Scene::Question::extra_pit);
  }
}

}  // namespace mancala::learning
