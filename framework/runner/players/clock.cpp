#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/runner/clock.hpp>

#include "text/text.hpp"

namespace mancala {
namespace {

constexpr std::int64_t most_seconds = 1'000'000;

std::optional<Milliseconds> from_seconds(std::string_view text) {
  const auto parts = support::split(text, '.');
  std::string thousandths(parts.size() == 2 ? parts[1] : "");
  const bool fits = !parts.empty() && parts.size() <= 2 && thousandths.size() <= 3;
  thousandths.resize(3, '0');
  const std::int64_t whole = fits ? support::to_number(parts[0]).value_or(-1) : -1;
  const std::int64_t fraction = support::to_number(thousandths).value_or(-1);
  return whole >= 0 && fraction >= 0 && whole <= most_seconds
             ? std::optional(Milliseconds(whole * 1000 + fraction))
             : std::nullopt;
}

}  // namespace

TimeControl TimeControl::parse(std::string_view text) {
  const auto parts = support::split(text, '+');
  const auto base = parts.size() == 1 || parts.size() == 2 ? from_seconds(parts[0]) : std::nullopt;
  const auto increment = from_seconds(parts.size() == 2 ? parts[1] : "0");
  if (!base || !increment || base->count() == 0) {
    throw InputError(fmt::format(
        "a clock is BASE+INC in seconds, as in 300+5, with a base from 0.001 to {}; not {}",
        most_seconds, support::quote(text)));
  }
  return {*base, *increment};
}

std::string to_string(const TimeControl& control) {
  using Seconds = std::chrono::duration<double>;
  return fmt::format("{:.10g}+{:.10g}", Seconds(control.base).count(),
                     Seconds(control.increment).count());
}

bool Clock::spend(Side side, Milliseconds time) {
  left[side] = std::max(Milliseconds(0), left[side] - time);
  return left[side].count() > 0;
}

Milliseconds Clock::allowance(Side side, int moves_to_go) const {
  const Milliseconds share = left[side] / std::max(1, moves_to_go) + control.increment * 3 / 4;
  return std::max(Milliseconds(0), std::min(share, left[side] * 3 / 4 - Milliseconds(50)));
}

}  // namespace mancala
