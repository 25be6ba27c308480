#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <mancala/detail/options.hpp>
#include <mancala/detail/referee_for.hpp>
#include <mancala/game/definition.hpp>
#include <mancala/rules/rules.hpp>

namespace mancala {

/// Makes a game from its rules, its wording and the options that players may set. Each option's
/// default is the value that its member has in `rules`.
template <class... Policies, class... Options>
Definition define(Rules<Policies...> rules, About about, const Options&... options) {
  constexpr bool all_belong = (detail::belongs<Rules<Policies...>, Options> && ...);
  static_assert(all_belong, "an option sets a policy that is not in the Rules");
  std::vector<OptionInfo> infos;
  detail::MakeReferee make_referee;
  if constexpr (all_belong) {
    const std::vector<std::size_t> usual{
        detail::put_default_first(rules, options, infos.emplace_back(detail::info_of(options)))...};
    make_referee = [=](BoardSize size, [[maybe_unused]] std::span<const std::size_t> choices) {
      auto chosen = rules;
      // NOLINTNEXTLINE(misc-const-correctness): it changes if there are options.
      [[maybe_unused]] std::size_t next = 0;
      ((detail::choose(chosen, options, usual[next], choices[next]), ++next), ...);
      return std::make_shared<const detail::RefereeFor<Rules<Policies...>>>(chosen, size);
    };
  }
  return {std::move(about), std::move(infos), std::move(make_referee)};
}

}  // namespace mancala
