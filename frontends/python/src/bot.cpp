#include "bot.hpp"

#include <fmt/format.h>

#include <mancala/board/error.hpp>

#include "resources/random.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::python {

namespace {

constexpr std::size_t longest_answer_told = 60;

std::uint32_t seed_from(std::uint64_t seed, std::size_t stream) {
  return static_cast<std::uint32_t>(engine::Random(seed, stream).next());
}

/// A bool is no action, but NumPy's integers are.
std::optional<std::int64_t> action_in(nb::handle answer) {
  const nb::object number = nb::steal(PyNumber_Index(answer.ptr()));
  PyErr_Clear();
  std::int64_t action = 0;
  return number.is_valid() && !nb::isinstance<nb::bool_>(answer) && nb::try_cast(number, action)
             ? std::optional(action)
             : std::nullopt;
}

class BotAtHome final : public Player {
 public:
  BotAtHome(Errand* errand, nb::handle function) : errand_(errand), function_(function) {}

  void new_game(std::uint64_t seed) override { seed_ = seed; }

  Choice choose(const Prompt& prompt) override {
    Pick choice(prompt.side, 0);
    std::optional<std::string> fault;
    errand_->call([&] {
      try {
        choice = choice_of(function_, held_for(prompt, seed_));
      } catch (const InputError& error) {
        fault = error.what();
      }
    });
    return fault ? throw InputError(*fault) : choice;
  }

 private:
  Errand* errand_;
  nb::handle function_;
  std::uint64_t seed_ = 0;
};

}  // namespace

Held held_for(const Prompt& prompt, std::uint64_t seed) {
  return {prompt.game,
          prompt.side,
          {},
          seed_from(seed, prompt.game.moves().size()),
          prompt.time_left()};
}

Pick choice_of(nb::handle bot, Held held) {
  const nb::object ask = nb::module_::import_("mancala._bots").attr("ask");
  for (;;) {
    const nb::object answer = ask(bot, Held(held));
    const bool is_text = nb::isinstance<nb::str>(answer);
    try {
      if (is_text) {
        return choice_in(text_of(answer), held.game, held.asked.value());
      }
      const auto action = action_in(answer);
      if (!action) {
        throw InputError("it is not a string, nor the number of an action");
      }
      const learning::Stage stage = held.stage();
      stage.check(*action);
      if (const auto open = stage.choices_after(static_cast<int>(*action)); open.size() == 1) {
        return open.front();
      }
      held.steps.push_back(static_cast<int>(*action));
      held.seed = seed_from(held.seed.value(), 0);
    } catch (const InputError& fault) {
      throw InputError(fmt::format(
          "the bot returned {}: {}",
          is_text ? support::quote(text_of(answer))
                  : support::printable(text_of(nb::repr(answer)).substr(0, longest_answer_told)),
          fault.what()));
    }
  }
}

MakePlayer bot_at_home(Errand& errand, nb::handle function) {
  return own_player<BotAtHome>(&errand, function);
}

}  // namespace mancala::python
