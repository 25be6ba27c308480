#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>

#include <mancala/game/definition.hpp>
#include <mancala/policies/setting.hpp>

namespace mancala::detail {

// What `define` needs of each kind of option. Choices are counted as their author listed them.

template <class R, class O>
inline constexpr bool belongs = false;
template <class R, class P, class T>
inline constexpr bool belongs<R, Option<P, T>> = R::template has<P>;
template <class R, class P>
inline constexpr bool belongs<R, NumberOption<P>> = R::template has<P>;
template <class R, class First, class P, class T>
inline constexpr bool belongs<R, JointOption<First, P, T>> =
    belongs<R, First> && R::template has<P>;

template <class P, class T>
OptionInfo info_of(const Option<P, T>& option) {
  return Setting<P>(option).info;
}

template <class P>
OptionInfo info_of(const NumberOption<P>& option) {
  return Setting<P>(option).info;
}

template <class First, class P, class T>
OptionInfo info_of(const JointOption<First, P, T>& option) {
  return info_of(option.first);
}

/// Calls `act(member, value)` for each member that the choice sets.
template <class P, class T>
void with_members(auto& rules, const Option<P, T>& option, std::size_t choice, const auto& act) {
  act(rules.template policy<P>().*option.member, option.choices[choice].value);
}

template <class P>
void with_members(auto& rules, const NumberOption<P>& option, std::size_t choice, const auto& act) {
  act(rules.template policy<P>().*option.member, option.least + static_cast<int>(choice));
}

template <class First, class P, class T>
void with_members(auto& rules, const JointOption<First, P, T>& option, std::size_t choice,
                  const auto& act) {
  with_members(rules, option.first, choice, act);
  act(rules.template policy<P>().*option.member, T(option.values.at(choice)));
}

/// Moves the choice that the rules already have to the front of `info`, and returns where it was.
std::size_t put_default_first(auto& rules, const auto& option, OptionInfo& info) {
  for (std::size_t choice = 0; choice < info.choices.size(); ++choice) {
    bool same = true;
    with_members(rules, option, choice,
                 [&](const auto& member, const auto& value) { same = same && member == value; });
    if (same) {
      const auto chosen = info.choices.begin() + static_cast<std::ptrdiff_t>(choice);
      std::rotate(info.choices.begin(), chosen, chosen + 1);
      return choice;
    }
  }
  throw std::invalid_argument("the default of option '" + info.name + "' is none of its choices");
}

/// Sets a choice, counted with the default first.
void choose(auto& rules, const auto& option, std::size_t usual, std::size_t choice) {
  const std::size_t other = choice <= usual ? choice - 1 : choice;
  with_members(rules, option, choice == 0 ? usual : other,
               [](auto& member, const auto& value) { member = value; });
}

}  // namespace mancala::detail
