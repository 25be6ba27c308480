#include "play/adviser.hpp"

namespace mancala::app {

bool Adviser::update(bool wants_values) {
  if (hinting_.is_ready()) {
    hint_ = hinting_.take();
    return true;
  }
  if (!wants_values || !controller_->awaits_person() || !controller_->allows_help() || values_) {
    return false;
  }
  if (!valuing_.is_pending()) {
    valuing_ = controller_->move_values();
  }
  if (valuing_.is_ready()) {
    values_ = valuing_.take();
  }
  return values_.has_value();
}

}  // namespace mancala::app
