#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

// POSIX calls, since a process group must be killed from a signal handler.

namespace mancala::app {

/// A child program that is spoken to in lines. It and all that it starts are killed when this is
/// destroyed; on Linux the program is killed too if the thread that started it dies.
class Process {
 public:
  using Deadline = std::chrono::steady_clock::time_point;
  using OnLine = std::function<void(std::string_view)>;
  /// The descriptors of the child's input, output and errors.
  using Streams = std::array<int, 3>;
  /// Forks, and returns the child's id or -1. The child calls `become_child` and never returns.
  using Fork = std::function<pid_t(const Streams&)>;

  /// `on_error_line` hears its standard error. Each throws `std::system_error` if it cannot start.
  Process(std::vector<std::string> words, OnLine on_error_line);
  explicit Process(const Fork& fork, OnLine on_error_line = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Queues a line. It is written as the program takes it, so this never blocks.
  void send(std::string_view line);
  /// The next line of its output; nothing at the deadline or once `has_ended`.
  std::optional<std::string> receive(Deadline deadline);
  [[nodiscard]] bool has_ended() const { return output_.descriptor < 0; }
  /// All that it has written to either stream.
  [[nodiscard]] std::size_t bytes_received() const { return bytes_received_; }
  /// The last few thousand bytes of its standard error, before any line that holds `until`.
  [[nodiscard]] std::string last_errors(std::string_view until = {}) const;
  /// Once it is dead: "exited with code 3" or "crashed: Segmentation fault".
  [[nodiscard]] std::optional<std::string> fate() const;
  /// Stops it, and all that it has started, until it is next sent a line.
  void pause();
  /// Gives it a moment to end, and hears its last words.
  void hear_out();
  /// The same after asking it to end.
  void terminate();

  static void become_child();
  /// Kills every running child and all that they started. Safe in a signal handler.
  static void kill_all();

 private:
  struct Stream {
    int descriptor = -1;
    std::string buffer;

    Stream() = default;
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() { close(); }
    void close();
    /// A line that is too long comes in pieces.
    std::optional<std::string> take_line();
  };

  static pid_t run(std::vector<std::string>& words, const Streams& streams);
  void flush();
  void read(Stream& stream);

  OnLine on_error_line_;
  Stream input_;
  Stream reader_of_input_;  ///< Held open, so that writing never raises SIGPIPE.
  Stream output_;
  Stream errors_;
  std::string last_errors_;
  pid_t id_ = -1;
  bool is_paused_ = false;
  std::size_t bytes_received_ = 0;
};

}  // namespace mancala::app
