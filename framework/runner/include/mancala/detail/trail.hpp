#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace mancala::detail {

/// The steps of a game, each with a part of the hash of the board on which it was taken. It is
/// cheap to copy, because copies share all but the last few.
class Trail {
 public:
  [[nodiscard]] std::size_t size() const { return earlier().size() + recent_count_; }
  [[nodiscard]] int action(std::size_t index) const {
    const auto first = earlier();
    return static_cast<int>((index < first.size() ? first[index] : recent_[index - first.size()]) &
                            action_bits);
  }

  /// False only if none of the last `count` steps was taken on a board with this hash.
  [[nodiscard]] bool may_hold(std::uint64_t hash, std::size_t count) const {
    const auto holds = [&](std::span<const std::uint32_t> steps) {
      const auto last = steps.last(std::min(count, steps.size()));
      count -= last.size();
      // Counting is done in vectors, and finding is not.
      return std::ranges::count(last, static_cast<std::uint32_t>(hash) | action_bits,
                                [](std::uint32_t step) { return step | action_bits; }) > 0;
    };
    return holds(std::span(recent_).first(recent_count_)) || (count > 0 && holds(earlier()));
  }

  void push(std::uint64_t hash, int action) {
    if (recent_count_ == recent_.size()) {
      auto all = std::make_shared<std::vector<std::uint32_t>>(size());
      std::ranges::copy(recent_, std::ranges::copy(earlier(), all->begin()).out);
      earlier_ = std::move(all);
      recent_count_ = 0;
    }
    recent_[recent_count_++] =
        (static_cast<std::uint32_t>(hash) & ~action_bits) | static_cast<std::uint32_t>(action);
  }

 private:
  static constexpr std::uint32_t action_bits = 31;

  [[nodiscard]] std::span<const std::uint32_t> earlier() const {
    return earlier_ ? std::span(*earlier_) : std::span<const std::uint32_t>();
  }

  std::shared_ptr<const std::vector<std::uint32_t>> earlier_;
  std::array<std::uint32_t, 23> recent_{};
  std::uint32_t recent_count_ = 0;
};

}  // namespace mancala::detail
