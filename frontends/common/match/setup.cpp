#include "match/setup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "text/text.hpp"

namespace mancala::app {

std::vector<BoardSize> Setup::sizes() const {
  std::vector<BoardSize> all = variant.about().other_sizes;
  all.push_back(variant.about().size);
  std::ranges::sort(all, {}, [](BoardSize size) { return std::pair(size.pits, size.seeds); });
  return all;
}

void Setup::resize(BoardSize size) {
  variant = variant.with(fmt::format("pits={},seeds={}", size.pits, size.seeds));
}

std::string Setup::warning() const {
  return levels()[level].player.kind == Player::Kind::hard ? variant.about().hard_warning : "";
}

BySide<Player> Setup::players() const {
  BySide<Player> both{{}, levels()[level].player};
  for (const Side side : sides) {
    both[side].name = both[side].is_person() ? names[side] : "";
  }
  return both;
}

Match Setup::match() const {
  return {Game(variant, variant.start(first)), players(), variant.traits().has_rounds ? rounds : 1};
}

std::string tell_size(BoardSize size) {
  return support::counted(size.pits, "pit") + ", " + support::counted(size.seeds, "seed");
}

}  // namespace mancala::app
