#include <fmt/format.h>

#include <mancala/policies/laps.hpp>

namespace mancala {

std::string Relay::describe() const {
  std::string rule =
      "If the last seed falls in any pit that had seeds, lift that pit and sow on: a relay. If it "
      "falls in an empty pit, your turn ends.";
  if (least > 2 || most < max_seeds) {
    const std::string upper = most < max_seeds ? fmt::format(" to {}", most) : " or more";
    rule = fmt::format(
        "If the last seed makes {}{} in any pit, lift that pit and sow on: a relay. Otherwise your "
        "turn ends.",
        least, least == most ? "" : upper);
  }
  if (capture_rule == AtCapture::ignored) {
    return rule;
  }
  return rule + (capture_rule == AtCapture::stops
                     ? " A handful that captures also ends your turn."
                     : " But after a capture, lift what is left in that pit and sow on.");
}

Settings<Relay> Relay::settings() {
  return {NumberOption<Relay>{"least", &Relay::least, 2, max_seeds,
                              "the smallest count that is lifted again"},
          NumberOption<Relay>{"most", &Relay::most, 2, max_seeds,
                              "the largest count that is lifted again"},
          Option<Relay, AtCapture>{
              "at-capture",
              &Relay::capture_rule,
              {{"ignore", AtCapture::ignored, "only a move's last handful can capture"},
               {"stop", AtCapture::stops, "any handful can capture, which ends the move"},
               {"sow-on", AtCapture::sows_on,
                "any handful can capture, and what is left in its last pit is sown on"}}}};
}

}  // namespace mancala
