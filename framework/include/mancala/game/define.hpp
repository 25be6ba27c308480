#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <mancala/detail/fast_kernel.hpp>
#include <mancala/detail/options.hpp>
#include <mancala/detail/referee.hpp>
#include <mancala/detail/turns.hpp>
#include <mancala/game/definition.hpp>
#include <mancala/policies/stock.hpp>
#include <mancala/rules/rules.hpp>

namespace mancala {

namespace detail {

/// The code that is compiled for each `Rules`. Null if the definition will do.
template <class... Policies>
std::unique_ptr<Kernel> compile(const std::vector<AnyPolicy>& list, const Frame& frame) {
  using R = Rules<Policies...>;
  R rules;
  if (auto next = list.begin(); list.size() != sizeof...(Policies) ||
                                !((next++->copy_to(rules.template policy<Policies>())) && ...)) {
    return nullptr;
  }
  if constexpr (!(Answers<Policies, ask::uses_stores> || ...)) {
    if (!frame.traits.has_hooks) {
      return std::make_unique<FastKernel<R>>(Rulebook<R>{frame, rules});
    }
  }
  if constexpr (((has_hooks<Policies> && !Answers<Policies, ask::first_mark>) || ...)) {
    return std::make_unique<Turns<R>>(Rulebook<R>{frame, rules});
  }
  return nullptr;
}

}  // namespace detail

/// Makes a game from its rules, its wording and the options that players may set. Each option's
/// default is the value that its member has in `rules`.
template <class... Policies, class... Options>
Definition define(const Rules<Policies...>& rules, About about, const Options&... options) {
  constexpr bool all_belong = (detail::belongs<Rules<Policies...>, Options> && ...);
  static_assert(all_belong, "an option sets a policy that is not in the Rules");
  std::vector<OptionInfo> infos;
  detail::ChooseRules choose_rules;
  if constexpr (all_belong) {
    const std::vector<std::size_t> usual{
        detail::put_default_first(rules, options, infos.emplace_back(detail::info_of(options)))...};
    choose_rules = [=]([[maybe_unused]] std::span<const std::size_t> choices) {
      // These change if there are options.
      auto chosen = rules;  // NOLINT(performance-unnecessary-copy-initialization)
      // NOLINTNEXTLINE(misc-const-correctness)
      [[maybe_unused]] std::size_t next = 0;
      ((detail::choose(chosen, options, usual[next], choices[next]), ++next), ...);
      return detail::RuleSet{chosen.list(), &detail::compile<Policies...>};
    };
  }
  return {std::move(about), std::move(infos), std::move(choose_rules)};
}

}  // namespace mancala
