#include "platform/signals.hpp"

#include <array>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <mutex>

#include <termios.h>
#include <unistd.h>

#include "platform/process.hpp"

namespace mancala::app {
namespace {

std::atomic<bool> may_interrupt = false;
std::atomic<bool> interrupted = false;
std::atomic<bool> typing_hidden = false;

std::array<struct sigaction, NSIG> hosts_actions;

struct sigaction& hosts_action(int signal) {
  return hosts_actions[static_cast<std::size_t>(signal)];
}

bool set_echo(bool shown) {
  termios mode{};
  if (::tcgetattr(STDIN_FILENO, &mode) != 0) {
    return false;
  }
  mode.c_lflag = shown ? mode.c_lflag | ECHO : mode.c_lflag & ~tcflag_t{ECHO};
  return ::tcsetattr(STDIN_FILENO, TCSANOW, &mode) == 0;
}

void show_typing() {
  if (typing_hidden.exchange(false)) {
    set_echo(true);
  }
}

void on_signal(int signal) {
  if ((signal == SIGINT || signal == SIGTERM) && may_interrupt.exchange(false)) {
    interrupted = true;
    return;
  }
  Process::kill_all();
  show_typing();
  ::sigaction(signal, &hosts_action(signal), nullptr);
  std::raise(signal);
}

}  // namespace

TidyOnSignals::TidyOnSignals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2,
                           SIGXCPU, SIGXFSZ, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL}) {
    ::sigaction(signal, nullptr, &hosts_action(signal));
    const auto hosts = hosts_action(signal).sa_handler;
    if (hosts == SIG_DFL || (hosts != SIG_IGN && (signal == SIGINT || signal == SIGTERM))) {
      // A file that grows too large is an error to report.
      std::signal(signal, signal == SIGXFSZ ? SIG_IGN : on_signal);
      taken_.push_back(signal);
    }
  }
}

TidyOnSignals::~TidyOnSignals() {
  for (const int signal : taken_) {
    ::sigaction(signal, &hosts_action(signal), nullptr);
  }
}

// A signal handler may do no more than set a flag, so a thread passes it on.
Interrupt::Interrupt() {
  interrupted = false;
  may_interrupt = true;
  watcher_ = std::jthread([this](const std::stop_token& done) {
    std::mutex mutex;
    std::condition_variable_any never;
    std::unique_lock lock(mutex);
    while (!done.stop_requested()) {
      if (never.wait_for(lock, done, std::chrono::milliseconds(20),
                         [] { return interrupted.load(); })) {
        source_.request_stop();
        return;
      }
    }
  });
}

Interrupt::~Interrupt() {
  may_interrupt = false;
}

HiddenTyping::HiddenTyping() {
  typing_hidden = set_echo(false);
}
HiddenTyping::~HiddenTyping() {
  show_typing();
}

}  // namespace mancala::app
