#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <mancala/board/board.hpp>

namespace mancala::detail {

/// A stack of boards that knows in constant time whether it holds a given one.
class History {
 public:
  /// `buckets` is a power of two. More make a miss quicker; they double as the stack grows.
  explicit History(std::size_t buckets = 64) : newest_(buckets, none) {}

  [[nodiscard]] std::size_t size() const { return boards_.size(); }
  [[nodiscard]] const Board& operator[](std::size_t index) const { return boards_[index]; }
  [[nodiscard]] const Board& back() const { return boards_.back(); }

  [[nodiscard]] bool contains(const Board& board) const {
    for (std::uint32_t index = newest_[bucket(board)]; index != none; index = older_[index]) {
      if (boards_[index] == board) {
        return true;
      }
    }
    return false;
  }

  /// Starts to fetch what a look-up and a push will need. Unless it is inlined, g++ drops the call
  /// as useless.
  [[gnu::always_inline]] void prefetch() const {
    constexpr std::size_t buckets_in_a_line = 16;
    __builtin_prefetch(&boards_.back());
    __builtin_prefetch(boards_.data() + size());
    __builtin_prefetch(&older_.back());
    for (std::size_t first = 0; first < std::min<std::size_t>(newest_.size(), 128);
         first += buckets_in_a_line) {
      __builtin_prefetch(&newest_[first]);
    }
  }

  void push(const Board& board) {
    if (size() >= newest_.size()) {
      grow();
    }
    boards_.push_back(board);
    link(size() - 1);
  }

  void pop() {
    newest_[bucket(back())] = older_.back();
    older_.pop_back();
    boards_.pop_back();
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  [[nodiscard]] std::size_t bucket(const Board& board) const {
    return Access::lanes(board).hash() & (newest_.size() - 1);
  }

  void link(std::size_t index) {
    std::uint32_t& newest = newest_[bucket(boards_[index])];
    older_.push_back(newest);
    newest = static_cast<std::uint32_t>(index);
  }

  [[gnu::noinline]] void grow() {
    newest_.assign(newest_.size() * 2, none);
    older_.clear();
    for (std::size_t index = 0; index < size(); ++index) {
      link(index);
    }
  }

  std::vector<Board> boards_;
  std::vector<std::uint32_t> older_;   ///< For each board, the one before it in its bucket.
  std::vector<std::uint32_t> newest_;  ///< For each bucket.
};

}  // namespace mancala::detail
