#pragma once

#include <chrono>

namespace mancala::engine {

/// Measures time without what the program spends suspended, which is no player's fault.
class AwakeStopwatch {
 public:
  using Seconds = std::chrono::duration<double>;

  /// It takes a thread, which a browser does not give.
#ifdef __EMSCRIPTEN__
  static constexpr bool sees_suspension = false;
#else
  static constexpr bool sees_suspension = true;
#endif

  [[nodiscard]] Seconds elapsed() const { return now() - start_; }

 private:
  static Seconds now();

  Seconds start_ = now();
};

}  // namespace mancala::engine
