#include "platform/process.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <mutex>
#include <system_error>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "text/unicode.hpp"

namespace mancala::app {
namespace {

constexpr std::size_t longest_line = 1U << 16U;
constexpr std::size_t most_errors_kept = 1U << 16U;
constexpr std::size_t most_errors_told = 4000;
constexpr std::chrono::milliseconds time_for_last_words{500};

/// The children that are running, where a signal handler can read them.
std::array<std::atomic<pid_t>, 1024> running;

void replace_running(pid_t old_id, pid_t new_id) {
  for (auto& slot : running) {
    if (pid_t expected = old_id; slot.compare_exchange_strong(expected, new_id)) {
      return;
    }
  }
}

void check(bool succeeded) {
  if (!succeeded) {
    throw std::system_error(errno, std::generic_category());
  }
}

/// The end to read, and the end to write.
std::pair<int, int> new_pipe() {
  std::array<int, 2> ends{};
  check(::pipe(ends.data()) == 0);
  for (const int end : ends) {
    ::fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  return {ends[0], ends[1]};
}

std::mutex& starting() {
  static std::mutex mutex;
  // A child has no thread that would unlock it.
  [[maybe_unused]] static const int renews =
      ::pthread_atfork(nullptr, nullptr, [] { new (&mutex) std::mutex; });
  return mutex;
}

}  // namespace

/// It may run between `fork` and `exec`, where nothing may allocate.
void Process::become_child() {
  ::setpgid(0, 0);
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
}

pid_t Process::run(std::vector<std::string>& words, const Streams& streams) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  Stream report;
  Stream reporter;
  std::tie(report.descriptor, reporter.descriptor) = new_pipe();
  const pid_t id = ::fork();
  if (id == 0) {
    become_child();
    for (std::size_t stream = 0; stream < streams.size(); ++stream) {
      ::dup2(streams[stream], static_cast<int>(stream));
    }
    ::execvp(arguments[0], arguments.data());
    const int reason = errno;
    ::_exit(::write(reporter.descriptor, &reason, sizeof reason) < 0 ? 126 : 127);
  }
  check(id >= 0);
  reporter.close();
  if (int reason = 0; ::read(report.descriptor, &reason, sizeof reason) > 0) {
    ::waitpid(id, nullptr, 0);
    throw std::system_error(reason, std::generic_category());
  }
  return id;
}

Process::Process(std::vector<std::string> words, OnLine on_error_line)
    : Process([&words](const Streams& streams) { return run(words, streams); },
              std::move(on_error_line)) {}

Process::Process(const Fork& fork, OnLine on_error_line)
    : on_error_line_(std::move(on_error_line)) {
  // A copy of this program that was forked meanwhile would hold the child's ends open.
  const std::scoped_lock one_at_a_time(starting());
  Stream their_output;
  Stream their_errors;
  std::tie(reader_of_input_.descriptor, input_.descriptor) = new_pipe();
  std::tie(output_.descriptor, their_output.descriptor) = new_pipe();
  std::tie(errors_.descriptor, their_errors.descriptor) = new_pipe();
  check(::fcntl(input_.descriptor, F_SETFL, O_NONBLOCK) == 0);
  id_ = fork({reader_of_input_.descriptor, their_output.descriptor, their_errors.descriptor});
  check(id_ > 0);
  replace_running(0, id_);
}

Process::~Process() {
  ::kill(-id_, SIGKILL);
  ::kill(id_, SIGKILL);
  replace_running(id_, 0);
  while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::string Process::last_errors(std::string_view until) const {
  const std::size_t found = until.empty() ? std::string::npos : last_errors_.find(until);
  const std::size_t end = last_errors_.rfind('\n', found) + 1;
  const std::size_t size = std::min(end, most_errors_told);
  return support::valid_utf8(std::string_view(last_errors_).substr(end - size, size));
}

std::optional<std::string> Process::fate() const {
  siginfo_t end{};
  if (::waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOHANG | WNOWAIT) != 0) {
    return "ended";  // The host has reaped it.
  }
  if (end.si_pid == 0) {
    return std::nullopt;
  }
  return end.si_code == CLD_EXITED ? "exited with code " + std::to_string(end.si_status)
                                   : std::string("crashed: ") + ::strsignal(end.si_status);
}

void Process::pause() {
  is_paused_ = true;
  ::kill(-id_, SIGSTOP);
}

void Process::terminate() {
  ::kill(id_, SIGTERM);
  hear_out();
}

void Process::hear_out() {
  const Deadline deadline = std::chrono::steady_clock::now() + time_for_last_words;
  while (receive(deadline) && std::chrono::steady_clock::now() < deadline) {
  }
}

void Process::kill_all() {
  for (const auto& slot : running) {
    if (const pid_t id = slot; id > 0) {
      ::kill(-id, SIGKILL);
    }
  }
}

void Process::send(std::string_view line) {
  input_.buffer.append(line).append("\n");
  flush();
  if (std::exchange(is_paused_, false)) {
    ::kill(-id_, SIGCONT);
  }
}

void Process::flush() {
  const ssize_t sent = ::write(input_.descriptor, input_.buffer.data(), input_.buffer.size());
  if (sent >= 0) {
    input_.buffer.erase(0, static_cast<std::size_t>(sent));
  } else if (errno != EAGAIN && errno != EINTR) {
    input_.buffer.clear();
  }
}

void Process::read(Stream& stream) {
  std::array<char, 1U << 16U> bytes;  // All that a pipe holds.
  const ssize_t got = ::read(stream.descriptor, bytes.data(), bytes.size());
  if (got > 0) {
    stream.buffer.append(bytes.data(), static_cast<std::size_t>(got));
    bytes_received_ += static_cast<std::size_t>(got);
  } else if (got == 0 || errno != EINTR) {
    stream.close();
  }
}

std::optional<std::string> Process::receive(Deadline deadline) {
  for (;;) {
    if (auto line = output_.take_line()) {
      return line;
    }
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (has_ended() || left.count() <= 0) {
      return std::nullopt;
    }
    std::array<pollfd, 3> watched{{{input_.buffer.empty() ? -1 : input_.descriptor, POLLOUT, 0},
                                   {output_.descriptor, POLLIN, 0},
                                   {errors_.descriptor, POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), static_cast<int>(std::min<long>(left.count(), 1000)));
    if (watched[0].revents != 0) {
      flush();
    }
    // Its errors are looked at last and read first, so that its last words come before its end.
    if (watched[2].revents != 0) {
      read(errors_);
      while (const auto line = errors_.take_line()) {
        last_errors_.append(*line).append("\n");
        if (on_error_line_) {
          on_error_line_(*line);
        }
      }
      last_errors_.erase(0, last_errors_.size() - std::min(last_errors_.size(), most_errors_kept));
    }
    if (watched[1].revents != 0) {
      read(output_);
    }
  }
}

void Process::Stream::close() {
  if (descriptor >= 0) {
    ::close(std::exchange(descriptor, -1));
  }
}

std::optional<std::string> Process::Stream::take_line() {
  const std::size_t end = buffer.find('\n');
  if (end == std::string::npos && buffer.size() < longest_line &&
      (descriptor >= 0 || buffer.empty())) {
    return std::nullopt;
  }
  std::string line = buffer.substr(0, end);
  buffer.erase(0, line.size() + 1);
  return line;
}

}  // namespace mancala::app
