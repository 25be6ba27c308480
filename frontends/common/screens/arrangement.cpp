#include "screens/arrangement.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace mancala::screens {

std::vector<int> Arrangement::counts() const {
  std::vector<int> all;
  for (const Place pit : board_.all_pits().own()) {
    all.push_back(board_.at(pit));
  }
  return all;
}

void Arrangement::lay_out(std::string_view counts) {
  pick_up_all();
  for (int pit = 0; const std::string_view count : support::split(counts, '-')) {
    if (pit < board_.pits()) {
      const auto seeds =
          static_cast<int>(std::min<std::int64_t>(support::to_number(count).value_or(0), held_));
      board_.add(Place::own(pit++), seeds);
      held_ -= seeds;
    }
  }
}

Table Arrangement::view(const app::Names& names, Side near) const {
  Table table{.board = board_of({variant_, Position(board_), near}, names),
              .title = names.tr_of(side(), "{who}: set out your seeds", "Set out your seeds"),
              .side = side(),
              .counts_out = true};
  for (const Place pit : board_.all_pits().own()) {
    table.board[{pit, side()}].is_playable = true;
  }
  table.lines = {{is_complete()
                      ? tr("Choose a pit to pick up its seeds.")
                      : tr_count("You hold {n} seed. Each pit that you choose gets one.",
                                 "You hold {n} seeds. Each pit that you choose gets one.", held_)}};
  table.buttons = {{tr("Cancel"), {Verb::cancel}},
                   {tr("Pick up all"), {Verb::clear}},
                   Control{tr("Done"), {Verb::done}}.primary().only_if(is_complete())};
  speak_tags(table.board);
  return table;
}

void Arrangement::act(const Action& action) {
  if (action.verb == Verb::clear) {
    pick_up_all();
  } else if (action.verb == Verb::press) {
    const Place pit = spot_at(action.number, Position(board_)).seen_by(side());
    if (!board_.all_pits().own().contains(pit)) {
      return;
    }
    if (held_ == 0) {
      held_ = board_.take(pit);
    } else {
      board_.add(pit, 1);
      --held_;
    }
  }
}

}  // namespace mancala::screens
