#pragma once

#include "platform/process.hpp"
#include "players/computer.hpp"

namespace mancala::app {

/// Another program, spoken to in UCI as Oware programs speak it. One that forfeits is killed, and
/// started again for the next game.
class OutsideEngine final : public Computer {
 public:
  OutsideEngine(const Player& player, Variant variant);
  OutsideEngine(const OutsideEngine&) = delete;
  OutsideEngine& operator=(const OutsideEngine&) = delete;
  ~OutsideEngine() override;

  void new_game(std::uint64_t seed) override;
  Choice choose(const Game& game, Side side, const std::stop_token& stop) override;

 private:
  /// The answer that the engine owes.
  enum class Owed : std::uint8_t { nothing, uciok, readyok, bestmove };

  void start();
  void send(const std::string& line);
  void hear_error(std::string_view line);
  void hear(const std::vector<std::string_view>& words);
  bool await(engine::Milliseconds patience, const std::stop_token& stop);
  bool prepare(const std::stop_token& stop);
  void ask(const Game& game, Side side);
  [[noreturn]] void forfeit(const std::string& reason);

  Player player_;
  Variant variant_;
  std::optional<Process> process_;
  Owed owed_ = Owed::nothing;
  bool game_announced_ = false;
  bool wants_state_ = false;
  std::string best_move_;
  std::string last_error_;
  int error_lines_ = 0;
};

}  // namespace mancala::app
