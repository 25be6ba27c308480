#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <mancala/engine.hpp>
#include <mancala/learning/stage.hpp>

namespace mancala::learning {

/// Many games of one variant, which step together. It is a value: a copy goes its own way.
class Batch {
 public:
  struct Terms {
    std::uint64_t seed = 1;
    int opening_moves = 0;                      ///< Random ones, each time that a game restarts.
    std::size_t most_moves = usual_most_moves;  ///< After so many more, a game is truncated.
    /// Whether a game that ends starts again. If not, it stays as it is and ignores its actions.
    bool restarts = true;
  };
  struct Row {
    explicit Row(Stage start)
        : stage(std::move(start)), last_scene(stage.scene()), last_player(stage.player()) {}

    Stage stage;
    Scene last_scene;  ///< At the end of the last game in this row.
    Side last_player;  ///< Who ended that.
  };
  /// What a step did to one game. The reward is for the player who acted.
  struct Result {
    float reward = 0;
    bool terminated = false;
    bool truncated = false;
  };

  /// Throws `InputError` for a game of another variant, or a finished one that would restart.
  Batch(Variant variant, std::vector<Row> rows, const Terms& terms);

  [[nodiscard]] const Variant& variant() const { return variant_; }
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  /// With a seed that goes on from the chances that have been drawn.
  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] bool is_truncated(const Row& row) const {
    return !row.stage.winner() && row.stage.moves() >= terms_.most_moves;
  }
  /// A bit for each legal action. A game that has ended has none.
  [[nodiscard]] std::uint32_t mask_of(const Row& row) const {
    return is_truncated(row) ? 0 : row.stage.mask();
  }

  /// Those rows, in that order. Throws `InputError` for one that it has not.
  [[nodiscard]] Batch take(std::span<const std::int64_t> indices) const;

  /// Takes an action in each game, and fills a result for each. Throws `InputError`, and changes
  /// nothing, if any is illegal.
  void step(std::span<const std::int64_t> actions, std::span<Result> results);
  /// Fills a legal action for each game, or 0 where it has ended.
  void draw_actions(std::span<std::int64_t> actions);
  /// Starts every game again.
  void reset(std::optional<std::uint64_t> seed = {});

 private:
  Result step(Row& row, int action);
  void restart(Stage& stage);
  int draw(std::uint32_t mask);

  Variant variant_;
  std::vector<Row> rows_;
  Terms terms_;
};

}  // namespace mancala::learning
