#pragma once

#include <cstdint>
#include <string>

#include <mancala/policies/policy.hpp>

namespace mancala {

enum class Ways : std::uint8_t { forward, backward, either };

/// Which way a move sets off. With `either`, the mover chooses.
template <class P>
concept DirectionPolicy = Policy<P> && requires(const P policy) {
  { policy.ways() } -> std::same_as<Ways>;
};

struct OneWay {
  static constexpr Axis axis = Axis::direction;

  static Ways ways() { return Ways::forward; }
  static std::string describe() { return {}; }
};

struct EitherWay {
  static constexpr Axis axis = Axis::direction;

  Ways allowed = Ways::either;

  [[nodiscard]] Ways ways() const { return allowed; }
  [[nodiscard]] std::string describe() const {
    return allowed == Ways::either ? "With each move you choose which way to sow." : "";
  }
  static Option<EitherWay, Ways> direction_option() {
    return {"direction",
            &EitherWay::allowed,
            {{"forward", Ways::forward, "seeds always go the same way"},
             {"either", Ways::either, "you choose the way with each move"}}};
  }
};

}  // namespace mancala
