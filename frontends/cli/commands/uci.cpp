#include <condition_variable>
#include <deque>
#include <iostream>
#include <mutex>
#include <thread>

#include "command.hpp"
#include "platform/log.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"
#include "uci/session.hpp"

namespace mancala::cli {
namespace {

/// Commands are obeyed in order on one thread, while the thread that reads them stays free to
/// answer `stop`, `ponderhit` and `isready` at once.
class UciServer {
 public:
  UciServer(const Invocation& call, const Variant& variant)
      : session_(call.catalog, call.folders, variant,
                 [this](const std::string& line) { send(line); }),
        worker_([this](const std::stop_token& closing) { work(closing); }) {}

  void read_to_the_end() {
    bool quit = false;
    for (std::string line; !quit && std::getline(std::cin, line);) {
      app::log::debug("received: " + line);
      line = UciSession::from_command(line);
      const auto words = support::words(line);
      quit = !words.empty() && support::folded(words.front()) == "quit";
      if (!words.empty() && !quit) {
        hear(line, words);
      }
    }
    // When the input merely ends, searches that have limits run to them.
    const std::scoped_lock lock(mutex_);
    stop_searches(quit);
  }

 private:
  struct Job {
    std::string line;
    std::optional<Go> go{};
    std::stop_source stop{};
    std::stop_source release{};
  };

  void send(const std::string& line) {
    const std::scoped_lock lock(output_);
    std::cout << line << '\n' << std::flush;
  }

  void attempt(const std::function<void()>& act) {
    try {
      act();
    } catch (const std::runtime_error& error) {
      send("info string " + support::printable(error.what()));
    }
  }

  void stop_searches(bool even_with_limits) {
    for (Job& job : jobs_) {
      if (job.go && (even_with_limits || job.go->infinite ||
                     (job.go->ponder && !job.release.stop_requested()))) {
        job.stop.request_stop();
        job.release.request_stop();
      }
    }
  }

  void hear(const std::string& line, const std::vector<std::string_view>& words) {
    const std::string command = support::folded(words.front());
    const std::scoped_lock lock(mutex_);
    if (command == "stop") {
      stop_searches(true);
    } else if (command == "ponderhit") {
      for (Job& job : jobs_) {
        if (job.go && !job.go->infinite) {
          job.release.request_stop();
        }
      }
    } else if (command == "isready" && !jobs_.empty() && jobs_.front().go) {
      send("readyok");
    } else if (command == "go") {
      stop_searches(false);
      jobs_.push_back({line, Go::parse(std::span(words).subspan(1))});
    } else {
      jobs_.push_back({line});
    }
    changed_.notify_one();
  }

  void work(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, closing, [&] { return !jobs_.empty(); })) {
      const Job job = jobs_.front();
      // An `isready` that came just behind a search must not wait for it.
      const auto overtaking =
          job.go
              ? std::erase_if(
                    jobs_, [](const Job& each) { return support::folded(each.line) == "isready"; })
              : 0;
      lock.unlock();
      for (std::size_t i = 0; i < overtaking; ++i) {
        send("readyok");
      }
      attempt([&] {
        if (job.go) {
          session_.go(*job.go, job.stop.get_token(), job.release.get_token());
        } else {
          session_.obey(job.line);
        }
      });
      lock.lock();
      jobs_.pop_front();
    }
  }

  std::mutex output_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Job> jobs_;  ///< The first is the one in hand.
  UciSession session_;
  std::jthread worker_;
};

void run_uci(const Invocation& call) {
  std::cin.tie(nullptr);
  UciServer(call, call.arguments.words().empty() ? call.catalog.assumed_variant() : call.variant())
      .read_to_the_end();
}

}  // namespace

Command uci_command() {
  return {
      "uci", "[VARIANT]", "Speak the engine protocol on standard input and output.", {}, run_uci};
}

}  // namespace mancala::cli
