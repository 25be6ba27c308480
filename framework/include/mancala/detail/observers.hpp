#pragma once

#include <mancala/policies/capture.hpp>
#include <mancala/policies/closed_pits.hpp>
#include <mancala/rules/event.hpp>

namespace mancala::detail {

/// Hears nothing, and compiles to nothing.
struct Silent {
  static constexpr bool listens = false;
  void tick() const {}
  void report(Event::Kind /*kind*/, const Board& /*board*/, Place /*place*/ = {}, int /*seeds*/ = 0,
              std::string_view /*why*/ = {}) const {}
  void audit(const Board& /*board*/, const Capture& /*capture*/, Place /*landing*/,
             Closure /*closure*/) const {}
  void complain(std::string_view /*fault*/) const {}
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

  /// Notes a capture that makes no sense.
  void audit(const Board& board, const Capture& capture, Place landing, Closure closure);
  /// Notes something that a policy should not have answered. Play goes on as well as it can.
  void complain(std::string_view fault) { fault_ = fault; }
  [[nodiscard]] std::string_view fault() const { return fault_; }

 private:
  Events* events_;
  int tick_;
  std::string_view fault_;
};

}  // namespace mancala::detail
