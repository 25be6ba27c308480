#pragma once

#include <cstdint>
#include <string>

#include <mancala/policies/questions.hpp>

namespace mancala {

struct OneWay {
  static constexpr Axis axis = Axis::direction;
  static constexpr std::string_view summary = "Seeds always go forward.";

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

  static Settings<EitherWay> settings() {
    return {
        Option<EitherWay, Ways>{"direction",
                                &EitherWay::allowed,
                                {{"either", Ways::either, "you choose the way with each move"},
                                 {"forward", Ways::forward, "seeds always go the same way"},
                                 {"backward", Ways::backward, "seeds always go the other way"}}}};
  }
};

}  // namespace mancala
