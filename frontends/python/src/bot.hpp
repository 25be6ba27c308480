#pragma once

#include <mancala/runner/match.hpp>

#include "errand.hpp"
#include "module.hpp"

namespace mancala::python {

/// What a bot is shown, in a game for which it was given that seed.
Held held_for(const Prompt& prompt, std::uint64_t seed);

/// Asks a function for a move or, again and again, for the actions that make one. It needs the GIL.
/// Throws `InputError` for a wrong answer.
Pick choice_of(nb::handle bot, Held held);

/// A function that is called on the thread of the errand's caller.
MakePlayer bot_at_home(Errand& errand, nb::handle function);
/// A function, or a `BotFile`, in a process of its own.
MakePlayer bot_in_a_process(Errand& errand, nb::handle bot, const std::string& name,
                            OnError on_error);

/// What such a process needs of the module.
void bind_bot_process(nb::module_& module);

}  // namespace mancala::python
