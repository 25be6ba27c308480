#include <array>
#include <bit>
#include <utility>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/learning/batch.hpp>

#include "resources/random.hpp"

namespace mancala::learning {

Batch::Batch(Variant variant, std::vector<Row> rows, const Terms& terms)
    : variant_(std::move(variant)), rows_(std::move(rows)), terms_(terms) {
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const Stage& stage = rows_[index].stage;
    if (const Variant& own = stage.origin().variant(); own != variant_) {
      throw InputError(fmt::format("a batch has one set of rules, but game {} is of {} and not {}",
                                   index, own.key(), variant_.key()));
    }
    if (terms_.restarts && stage.winner()) {
      throw InputError(fmt::format("game {} is over, so it cannot restart from there", index));
    }
  }
}

Batch Batch::take(std::span<const std::int64_t> indices) const {
  Batch taken(variant_, {}, terms_);
  taken.rows_.reserve(indices.size());
  for (const std::int64_t index : indices) {
    if (index < -std::ssize(rows_) || index >= std::ssize(rows_)) {
      throw InputError(fmt::format("a batch of {} has no row {}", rows_.size(), index));
    }
    taken.rows_.push_back(*(index < 0 ? rows_.end() + index : rows_.begin() + index));
  }
  return taken;
}

void Batch::step(std::span<const std::int64_t> actions, std::span<Result> results) {
  if (actions.size() != rows_.size() || results.size() != rows_.size()) {
    throw InputError(
        fmt::format("there are {} games, and {} actions", rows_.size(), actions.size()));
  }
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    if (!rows_[index].stage.allows(actions[index]) && mask_of(rows_[index]) != 0) {
      rows_[index].stage.check(actions[index], fmt::format("in game {}", index));
    }
  }
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    results[index] = step(rows_[index], static_cast<int>(actions[index]));
  }
}

Batch::Result Batch::step(Row& row, int action) {
  Stage& stage = row.stage;
  if (mask_of(row) == 0) {
    return {0, stage.winner().has_value(), is_truncated(row)};
  }
  const Side player = stage.player();
  stage.step(action);
  if (mask_of(row) != 0) {
    return {};
  }
  const Result result{static_cast<float>(result_for(player, stage.winner().value_or(Winner::draw))),
                      stage.winner().has_value(), is_truncated(row)};
  row.last_scene = stage.scene();
  row.last_player = player;
  if (terms_.restarts) {
    restart(stage);
  }
  return result;
}

/// An opening stops short of a move that would end the game.
void Batch::restart(Stage& stage) {
  stage.restart();
  for (int move = 0; move < terms_.opening_moves && !stage.winner(); ++move) {
    Stage next = stage;
    while (!next.step(draw(next.mask()))) {
    }
    if (next.winner()) {
      return;
    }
    stage = std::move(next);
  }
}

void Batch::reset(std::optional<std::uint64_t> seed) {
  terms_.seed = seed.value_or(terms_.seed);
  for (Row& row : rows_) {
    restart(row.stage);
  }
}

int Batch::draw(std::uint32_t mask) {
  // Written without branches, which chance would defeat.
  std::array<std::uint8_t, 33> legal{};
  std::size_t count = 0;
  for (std::uint8_t action = 0; action < 32 && mask >> action != 0; ++action) {
    legal[count] = action;
    count += mask >> action & 1U;
  }
  engine::Random random(terms_.seed);
  const int action = legal[random.below(count)];
  terms_.seed = random.state();
  return action;
}

void Batch::draw_actions(std::span<std::int64_t> actions) {
  for (std::size_t index = 0; index < actions.size(); ++index) {
    actions[index] = draw(mask_of(rows_.at(index)));
  }
}

}  // namespace mancala::learning
