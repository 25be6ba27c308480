#pragma once

#include <set>

#include "platform/process.hpp"
#include "players/make_player.hpp"

namespace mancala::app {

/// Another program, spoken to in UCI as Oware programs speak it. One that forfeits is killed, and
/// started again for the next game.
class OutsideEngine final : public Player {
 public:
  /// Throws `InputError` if it cannot start, or does not play the variant. So does `new_game`.
  OutsideEngine(PlayerSpec player, Variant variant);
  OutsideEngine(const OutsideEngine&) = delete;
  OutsideEngine& operator=(const OutsideEngine&) = delete;
  ~OutsideEngine() override;

  void new_game(std::uint64_t seed) override;
  void get_ready(const Prompt& prompt) override;
  Choice choose(const Prompt& prompt) override;
  [[nodiscard]] std::string name() const override { return name_; }

 private:
  /// The answer that the engine owes.
  enum class Owed : std::uint8_t { nothing, uciok, readyok, bestmove };

  void start();
  [[nodiscard]] bool declares_the_variant() const;
  void send(const std::string& line);
  void hear_error(std::string_view line);
  void hear(const std::vector<std::string_view>& words);
  bool await(Milliseconds patience, const std::stop_token& stop, const char* lateness = nullptr);
  void tell_state(const Game& game, Side side);
  void check_effort(Milliseconds taken);
  void ask(const Prompt& prompt);
  [[noreturn]] void forfeit(const std::string& reason);

  PlayerSpec player_;
  Variant variant_;
  std::optional<Process> process_;
  Owed owed_ = Owed::nothing;
  std::string seed_ = "1";  ///< It fits the 32 bits of a UCI option.
  bool game_announced_ = false;
  std::set<std::string> options_;  ///< Those that it declares, in lower case.
  std::string name_;
  std::set<std::string> variants_;  ///< Those that it lists, if it does.
  std::string last_remark_;
  std::optional<std::int64_t> nodes_told_;
  std::optional<std::int64_t> depth_told_;
  bool warned_of_effort_ = false;
  std::string best_move_;
  std::string last_error_;
  int error_lines_ = 0;
};

}  // namespace mancala::app
