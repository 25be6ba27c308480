#include <stdexcept>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "bot.hpp"
#include "platform/process.hpp"
#include "resources/awake.hpp"
#include "text/text.hpp"

// The process is sent a line for each choice, which `answer` reads. Each line that it sends back is
// a mark, one of these words, and a text: `ready`; `move`; `illegal`, with the reason; `failed`,
// with the reason; or `raised`, with the exception. `_bots.py` is the other end.

namespace mancala::python {

namespace {

constexpr char reply_mark = '\x01';
constexpr Milliseconds time_to_load{15'000};
/// Where errors forfeit, a bot that has no limit still may not hold up the run.
constexpr Milliseconds time_without_a_limit{30'000};
constexpr Milliseconds time_between_checks{20};

std::string request_for(const Held& held) {
  return fmt::format("{}\t{}\t{}\t{}\t{}", to_string(held.game.start()),
                     to_string(held.game.moves(), " "), name_of(held.asked.value()),
                     held.seed.value(),
                     held.time_left ? std::to_string(held.time_left->count()) : "");
}

std::string answer(nb::handle bot, const Held& rules, std::string_view request) {
  const Variant& variant = rules.game.variant();
  const auto parts = support::split(request, '\t');
  const auto time = support::to_number(parts.at(4));
  Held held{Game(variant, variant.position(parts[0])),
            parts[2] == name_of(Side::south) ? Side::south : Side::north,
            {},
            static_cast<std::uint32_t>(support::to_number(parts[3]).value()),
            time ? std::optional(Milliseconds(*time)) : std::nullopt};
  held.game.play(parts[1]);
  try {
    return "move " + to_string(choice_of(bot, std::move(held)));
  } catch (const InputError& fault) {
    return std::string("illegal ") + fault.what();
  }
}

/// A copy of this Python, in which one bot plays. One that fails is killed, and is forked afresh
/// for its next game.
class BotProcess final : public Player {
 public:
  BotProcess(Errand* errand, nb::handle bot, std::string name, Variant variant, OnError on_error)
      : errand_(errand),
        bot_(bot),
        name_(std::move(name)),
        variant_(std::move(variant)),
        on_error_(on_error) {
    start();
  }

  void new_game(std::uint64_t seed) override {
    seed_ = seed;
    if (!process_) {
      start();
    }
  }

  Choice choose(const Prompt& prompt) override {
    process_.value().send(request_for(held_for(prompt, seed_)));
    const Milliseconds usual =
        on_error_ == OnError::forfeit ? time_without_a_limit : Milliseconds::max();
    const std::string move = reply(prompt.time_left().value_or(usual), "out of time", prompt.stop);
    return prompt.game.read_choice(move, prompt.side);
  }

 private:
  static nb::module_ other_end() { return nb::module_::import_("mancala._bots"); }

  void start() {
    process_.emplace(app::Process::Fork([this](const app::Process::Streams& streams) {
      pid_t id = -1;
      errand_->call([&] {
        id = nb::cast<pid_t>(other_end().attr("fork")(bot_, Held{Game(variant_)}, streams,
                                                      on_error_ == OnError::forfeit));
      });
      return id;
    }));
    reply(on_error_ == OnError::forfeit ? time_to_load : Milliseconds::max(),
          "the bot took too long to load", errand_->stop());
  }

  std::string reply(Milliseconds patience, const char* lateness, const std::stop_token& stop) {
    app::Process& process = process_.value();
    for (const engine::AwakeStopwatch waiting; !stop.stop_requested();) {
      const auto left = patience - std::chrono::floor<Milliseconds>(waiting.elapsed());
      const auto wait = std::clamp(left, Milliseconds(1), time_between_checks);
      if (const auto line = process.receive(std::chrono::steady_clock::now() + wait)) {
        std::string text = text_in(*line);
        process.pause();  // A thread that it left running would take its opponent's time.
        return text;
      }
      if (const auto fate = process.fate()) {
        process.hear_out();
        fail("the bot " + *fate);
      }
      if (left < Milliseconds(0)) {
        process.terminate();
        forfeit(lateness);
      }
    }
    forfeit("the run was stopped");
  }

  std::string text_in(std::string_view line) {
    if (!line.starts_with(reply_mark)) {
      fail("the bot printed " + support::quote(line.substr(0, line.find(reply_mark))));
    }
    const std::string_view word = line.substr(1, line.find(' ') - 1);
    const std::string text(line.substr(line.find(' ') + 1));
    if (word == "illegal") {
      forfeit("an illegal move: " + text);
    }
    if (word == "raised") {
      errand_->call([&] { other_end().attr("raise_again")(text); });
    }
    if (word == "raised" || word == "failed") {
      process_.value().hear_out();
      forfeit(text);
    }
    return text;
  }

  [[noreturn]] void fail(const std::string& reason) {
    if (on_error_ == OnError::stop) {
      throw std::runtime_error(name_ + ": " + reason);
    }
    forfeit(reason);
  }

  [[noreturn]] void forfeit(const std::string& reason) {
    // The trace of a crash goes on into the program that was forked.
    const std::string errors = process_.value().last_errors("mancala/_bot");
    process_.reset();
    throw Forfeit(reason, errors);
  }

  Errand* errand_;
  nb::handle bot_;
  std::string name_;
  Variant variant_;
  OnError on_error_;
  std::uint64_t seed_ = 0;
  std::optional<app::Process> process_;
};

}  // namespace

MakePlayer bot_in_a_process(Errand& errand, nb::handle bot, const std::string& name,
                            OnError on_error) {
  return [&errand, bot, name, on_error](const Variant& variant) {
    return std::make_unique<BotProcess>(&errand, bot, name, variant, on_error);
  };
}

void bind_bot_process(nb::module_& module) {
  module.def("become_child", app::Process::become_child);
  module.def("answer", answer);
}

}  // namespace mancala::python
