#pragma once

#include <stop_token>
#include <thread>
#include <vector>

namespace mancala::app {

/// While one lives, a signal that ends the program first kills its engines and shows typing again.
/// A signal that the host ignores stays ignored, and its handlers are put back afterwards.
class TidyOnSignals {
 public:
  TidyOnSignals();
  TidyOnSignals(const TidyOnSignals&) = delete;
  TidyOnSignals& operator=(const TidyOnSignals&) = delete;
  ~TidyOnSignals();

 private:
  std::vector<int> taken_;
};

/// While one lives, the first Ctrl-C or SIGTERM asks for a stop; the second ends the program.
class Interrupt {
 public:
  Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }
  [[nodiscard]] bool happened() const { return source_.stop_requested(); }

 private:
  std::stop_source source_;
  std::jthread watcher_;
};

/// While one lives, a terminal does not show what is typed.
class HiddenTyping {
 public:
  HiddenTyping();
  HiddenTyping(const HiddenTyping&) = delete;
  HiddenTyping& operator=(const HiddenTyping&) = delete;
  ~HiddenTyping();
};

}  // namespace mancala::app
