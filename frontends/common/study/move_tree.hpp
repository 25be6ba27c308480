#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <mancala/game/naming.hpp>
#include <mancala/game/record.hpp>

namespace mancala::app {

/// A record's moves, variations and comments, in a form that is easy to walk and to change.
class MoveTree {
 public:
  using Id = std::size_t;
  static constexpr Id root = 0;

  struct Node {
    Move move{Side::south, 0};
    Id parent = root;
    std::vector<Id> children{};  ///< The first goes on with this line, and the rest are variations.
    ListedMove listed{};
    std::string comment{};
    std::string preface{};  ///< A comment that comes before a variation's first move.
    std::vector<std::string> signs{};

    /// The usual symbols of its signs, as they follow the move: `?! +=`.
    [[nodiscard]] std::string symbols() const;
  };

  /// One piece of the text of the moves.
  struct Word {
    std::string text;
    Id node;
    bool is_comment = false;
    bool in_variation = false;
  };

  explicit MoveTree(const Record& record);

  const Node& operator[](Id id) const { return nodes_[id]; }
  /// The moves that lead to `id`, that one included.
  [[nodiscard]] std::vector<Id> path_to(Id id) const;
  /// The last node of the line that goes on from `id`.
  [[nodiscard]] Id end_of_line(Id id) const;
  [[nodiscard]] bool is_in_main_line(Id id) const;
  [[nodiscard]] bool has(Id id) const;
  /// A name for the node that lasts when the tree is written and read again: its depth, and then
  /// the depth and the number of each variation that leads to it, as in `12.5.1`.
  [[nodiscard]] std::string place_of(Id id) const;
  /// The inverse, as far as the tree goes that way.
  [[nodiscard]] Id node_at(std::string_view place) const;
  /// The line that starts with `first`, with its variations in brackets.
  [[nodiscard]] std::vector<Word> words(Id first) const;
  /// Replaces the record's moves, variations and comments.
  void write_to(Record& record) const;

  /// Adds the last move of `game` after `parent`, behind any that are there.
  Id add(Id parent, const Game& game);
  void remove(Id id);
  /// Moves the innermost variation that holds `id` in front of the line that it leaves.
  void promote(Id id);
  void set_comment(Id id, std::string text) { nodes_[id].comment = std::move(text); }
  /// Adds the symbol in place of any of its kind, on the move or on the position; or takes it off.
  void toggle_sign(Id id, const std::string& symbol);

 private:
  void read_line(Id parent, Game& game, const Variation& line);
  [[nodiscard]] Variation line_from(Id first) const;
  void spell(Id first, bool in_variation, std::vector<Word>& words) const;
  [[nodiscard]] bool leads(Id id) const { return nodes_[nodes_[id].parent].children.front() == id; }
  /// The variations that take the place of this move.
  [[nodiscard]] std::span<const Id> rivals_of(Id id) const;

  std::vector<Node> nodes_{1};
};

/// A comment for people: printable, with `[%clk 0:05:00]` as a time and other such commands left
/// out.
std::string readable(std::string_view comment);

}  // namespace mancala::app
