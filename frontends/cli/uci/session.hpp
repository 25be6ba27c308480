#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include <mancala/engine.hpp>
#include <mancala/game/catalog.hpp>

#include "platform/folders.hpp"
#include "uci/go.hpp"

namespace mancala::cli {

/// The engine's side of the protocol, one command at a time. A command that throws `InputError`
/// changes nothing.
class UciSession {
 public:
  using Send = std::function<void(const std::string& line)>;

  UciSession(const Catalog& catalog, app::Folders folders, const Variant& variant, Send send);

  /// The line from its first command on, since words that are not known are to be skipped. If it
  /// has none, the whole line.
  static std::string_view from_command(std::string_view line);

  /// Any command that is not about a search.
  void obey(std::string_view line);

  /// Searches and answers. A search that is infinite or ponders holds its answer until `release`,
  /// which must also come with `stop`; one that ponders then searches on its own time.
  void go(const Go& go, const std::stop_token& stop, const std::stop_token& release);

 private:
  void identify();
  void set_option(std::span<const std::string_view> words);
  void set_position(std::span<const std::string_view> words);
  void make_engine(const Variant& variant, std::size_t megabytes);
  [[nodiscard]] Side side() const;
  Analysis search(const Limits& limits, const std::vector<Move>& only, const std::stop_token& stop);

  const Catalog* catalog_;
  app::Folders folders_;
  Send send_;
  Game game_;
  std::optional<Engine> engine_;
  std::size_t megabytes_ = 64;
  int threads_ = 1;
  Side side_ = Side::south;
  bool debug_ = false;
};

}  // namespace mancala::cli
