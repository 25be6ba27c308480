#pragma once

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <mancala/detail/referee_for.hpp>
#include <mancala/game/definition.hpp>
#include <mancala/rules/rules.hpp>

namespace mancala {

namespace detail {

/// Moves the choice that `policy` already has to the front, and describes the option.
template <class P, class T>
OptionInfo put_default_first(Option<P, T>& option, const P& policy) {
  const auto chosen =
      std::ranges::find(option.choices, policy.*option.member, &Option<P, T>::Choice::value);
  if (chosen == option.choices.end()) {
    throw std::invalid_argument("the default of option '" + option.name +
                                "' is none of its choices");
  }
  std::rotate(option.choices.begin(), chosen, chosen + 1);
  OptionInfo info{option.name, {}};
  for (const auto& choice : option.choices) {
    info.choices.push_back({choice.name, choice.meaning});
  }
  return info;
}

}  // namespace detail

/// Makes a game from its rules, its wording and the options that players may set. Each option's
/// default is the value that its member has in `rules`.
template <class... Policies, class... Ps, class... Ts>
Definition define(Rules<Policies...> rules, About about, Option<Ps, Ts>... options) {
  std::vector<OptionInfo> infos{detail::put_default_first(options, rules.template policy<Ps>())...};
  auto make_referee = [=](BoardSize size, [[maybe_unused]] std::span<const std::size_t> choices) {
    auto chosen = rules;
    [[maybe_unused]] std::size_t next = 0;  // NOLINT(misc-const-correctness): if there are options
    ((chosen.template policy<Ps>().*options.member = options.choices[choices[next++]].value), ...);
    return std::make_shared<const detail::RefereeFor<Rules<Policies...>>>(chosen, size);
  };
  return {std::move(about), std::move(infos), std::move(make_referee)};
}

}  // namespace mancala
