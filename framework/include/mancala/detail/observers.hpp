#pragma once

#include <mancala/rules/event.hpp>

namespace mancala::detail {

/// Hears nothing, and compiles to nothing.
struct Silent {
  static constexpr bool listens = false;
  void tick() const {}
  void report(Event::Kind /*kind*/, const Board& /*board*/, Place /*place*/ = {}, int /*seeds*/ = 0,
              std::string_view /*why*/ = {}) const {}
};

/// Writes events down. The one who acts is the mover of the board that is passed.
class Recorder {
 public:
  static constexpr bool listens = true;
  explicit Recorder(Events& events)
      : events_(&events), tick_(events.empty() ? 0 : events.back().tick) {}

  void tick() { ++tick_; }
  void report(Event::Kind kind, const Board& board, Place place = {}, int seeds = 0,
              std::string_view why = {});

 private:
  Events* events_;
  int tick_;
};

}  // namespace mancala::detail
