#pragma once

#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include <mancala/rules/any_policy.hpp>

namespace mancala {

namespace detail {

/// The index of `P` or, failing that, of the first policy derived from it; the length if neither.
template <class P, class... List>
inline constexpr std::size_t index_of_kind = [] {
  constexpr bool is_listed = (std::same_as<P, List> || ...);
  const std::array<bool, sizeof...(List)> fits{
      (is_listed ? std::same_as<P, List> : std::derived_from<List, P>)...};
  return static_cast<std::size_t>(std::ranges::find(fits, true) - fits.begin());
}();

}  // namespace detail

/// A game's rules: a list of policies, with a store and an ending among them. No two may answer the
/// same question, except for captures, legality and hooks, which are asked in this order.
template <class... Policies>
class Rules {
  static_assert(detail::check_policies<Policies...>());

 public:
  /// Whether the list has that policy, or one derived from it.
  template <class P>
  static constexpr bool has = detail::index_of_kind<P, Policies...> < sizeof...(Policies);

  Rules() = default;

  /// Sets the data members of some of the policies.
  template <class... Given>
    requires(sizeof...(Given) > 0 && (has<Given> && ...))
  explicit Rules(const Given&... given) {
    ((policy<Given>() = given), ...);
  }

  template <class P>
    requires has<P>
  P& policy() {
    return std::get<detail::index_of_kind<P, Policies...>>(policies_);
  }

  template <class P>
    requires has<P>
  [[nodiscard]] const P& policy() const {
    return std::get<detail::index_of_kind<P, Policies...>>(policies_);
  }

  [[nodiscard]] std::vector<AnyPolicy> list() const {
    return {AnyPolicy(std::get<Policies>(policies_))...};
  }

  /// Calls `act` with each policy in force that answers the question, until it returns true.
  template <class Question>
  bool until(const auto& act) const {  // NOLINT(modernize-use-nodiscard)
    const auto visit = [&]<class P>([[maybe_unused]] const P& policy) {
      if constexpr (Answers<P, Question>) {
        return detail::in_force(policy) &&
               !(Question::axis == Axis::hand && detail::promises_of(policy).hooks_rest) &&
               act(policy);
      }
      return false;
    };
    return (visit(std::get<Policies>(policies_)) || ...);
  }

 private:
  std::tuple<Policies...> policies_;
};

}  // namespace mancala
