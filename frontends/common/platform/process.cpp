#include "platform/process.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <boost/program_options/parsers.hpp>

#include <mancala/board/error.hpp>

#include "text/text.hpp"

namespace mancala::app {
namespace {

constexpr std::size_t longest_line = 1U << 16U;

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

/// Runs in the child between `fork` and `exec`, where nothing may allocate.
[[noreturn]] void become(char* const* arguments, const std::array<int, 3>& streams, int report) {
  ::setpgid(0, 0);
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  for (std::size_t stream = 0; stream < streams.size(); ++stream) {
    ::dup2(streams[stream], static_cast<int>(stream));
  }
  ::execvp(arguments[0], arguments);
  const int reason = errno;
  ::_exit(::write(report, &reason, sizeof reason) < 0 ? 126 : 127);
}

}  // namespace

std::vector<std::string> split_command(std::string_view command) {
  // One word more shows a quote that is left open, which would swallow it.
  std::vector<std::string> words;
  try {
    words = boost::program_options::split_unix(std::string(command) + " .");
  } catch (const std::runtime_error&) {
    throw InputError("a backslash escapes nothing in the command " + support::quote(command));
  }
  if (words.back() != ".") {
    throw InputError("a quote is not closed in the command " + support::quote(command));
  }
  words.pop_back();
  return words;
}

Process::Process(std::vector<std::string> words, OnLine on_error_line)
    : on_error_line_(std::move(on_error_line)) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  Stream report;
  {
    std::array<Stream, 3> theirs;
    std::array<int, 2> ends{};
    check(::pipe2(ends.data(), O_CLOEXEC) == 0);
    std::tie(reader_of_input_.descriptor, input_.descriptor) = std::pair(ends[0], ends[1]);
    check(::fcntl(input_.descriptor, F_SETFL, O_NONBLOCK) == 0);
    std::size_t next = 0;
    for (Stream* ours : {&output_, &errors_, &report}) {
      check(::pipe2(ends.data(), O_CLOEXEC) == 0);
      std::tie(ours->descriptor, theirs[next++].descriptor) = std::pair(ends[0], ends[1]);
    }
    id_ = ::fork();
    check(id_ >= 0);
    if (id_ == 0) {
      become(arguments.data(),
             {reader_of_input_.descriptor, theirs[0].descriptor, theirs[1].descriptor},
             theirs[2].descriptor);
    }
  }
  if (int reason = 0; ::read(report.descriptor, &reason, sizeof reason) > 0) {
    ::waitpid(id_, nullptr, 0);
    throw std::system_error(reason, std::generic_category());
  }
  replace_running(0, id_);
}

Process::~Process() {
  ::kill(-id_, SIGKILL);
  ::kill(id_, SIGKILL);
  replace_running(id_, 0);
  while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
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
  std::array<char, 1U << 14U> bytes{};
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
                                   {errors_.descriptor, POLLIN, 0},
                                   {output_.descriptor, POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), static_cast<int>(std::min<long>(left.count(), 1000)));
    if (watched[0].revents != 0) {
      flush();
    }
    // Its last words come first, so that they are heard before its end is noticed.
    if (watched[1].revents != 0) {
      read(errors_);
      while (const auto line = errors_.take_line()) {
        on_error_line_(*line);
      }
    }
    if (watched[2].revents != 0) {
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
