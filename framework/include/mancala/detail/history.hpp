#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <mancala/board/board.hpp>

namespace mancala::detail {

/// A stack of boards that knows in constant time whether it holds a given one.
class History {
 public:
  /// `buckets` is a power of two. More make a miss quicker; they double as the stack grows.
  explicit History(std::size_t buckets = 128) : newest_(buckets, none) {}

  [[nodiscard]] std::size_t size() const { return boards_.size(); }
  [[nodiscard]] const Board& operator[](std::size_t index) const { return boards_[index]; }
  [[nodiscard]] const Board& back() const { return boards_.back(); }

  [[nodiscard]] bool contains(const Board& board) const {
    return contains(board, Access::lanes(board).hash());
  }
  /// For a caller who has the hash of the board's lanes already.
  [[nodiscard]] bool contains(const Board& board, std::uint64_t whole_hash) const {
    const auto hash = static_cast<std::uint32_t>(whole_hash);
    for (std::uint32_t index = newest_[bucket(hash)]; index != none; index = links_[index].older) {
      if (links_[index].hash == hash && boards_[index] == board) {
        return true;
      }
    }
    return false;
  }

  void push(const Board& board) { push(board, Access::lanes(board).hash()); }
  void push(const Board& board, std::uint64_t hash) {
    if (size() >= newest_.size()) {
      grow();
    }
    links_.push_back({static_cast<std::uint32_t>(hash), none});
    link(size());
    boards_.push_back(board);
  }

  void pop() {
    newest_[bucket(links_.back().hash)] = links_.back().older;
    links_.pop_back();
    boards_.pop_back();
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Link {
    std::uint32_t hash;
    std::uint32_t older;  ///< The board before this one in its bucket.
  };

  [[nodiscard]] std::size_t bucket(std::uint32_t hash) const { return hash & (newest_.size() - 1); }

  void link(std::size_t index) {
    links_[index].older =
        std::exchange(newest_[bucket(links_[index].hash)], static_cast<std::uint32_t>(index));
  }

  [[gnu::noinline]] void grow() {
    newest_.assign(newest_.size() * 2, none);
    for (std::size_t index = 0; index < size(); ++index) {
      link(index);
    }
  }

  std::vector<Board> boards_;
  std::vector<Link> links_;            ///< For each board.
  std::vector<std::uint32_t> newest_;  ///< For each bucket.
};

}  // namespace mancala::detail
