#pragma once

#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include <mancala/detail/policy_list.hpp>

namespace mancala {

/// A game's rules: a list of policies. It names one store, one ending, any number of captures and
/// hands, and at most one policy of each other axis; an axis that is not named takes its default.
/// The order matters only between policies with the same hook.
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

  /// Calls `ask` with each listed policy that is in force, in order.
  void each(const auto& ask) const {
    const auto visit = [&](const auto& policy) {
      if (detail::in_force(policy)) {
        ask(policy);
      }
    };
    (visit(std::get<Policies>(policies_)), ...);
  }

  /// The policy in force on an axis other than captures and hands.
  template <Axis axis>
  [[nodiscard]] const auto& on() const {
    return std::get<detail::first_on<axis, All>>(policies_);
  }

  /// What all the capture policies take between them.
  [[nodiscard]] Capture capture(const Board& board, Landing landing) const {
    Capture all = Capture::none();
    each([&]<class P>(const P& policy) {
      if constexpr (P::axis == Axis::capture) {
        all = all | policy.capture(board, landing);
      }
    });
    return all;
  }

  /// One paragraph for each policy that has something to say, in the order of the axes.
  [[nodiscard]] std::vector<std::string> describe() const {
    return std::apply(
        [](const auto&... all) {
          return detail::in_axis_order(
              {{all.axis, detail::in_force(all) ? std::string(all.describe()) : ""}...});
        },
        policies_);
  }

 private:
  using All = detail::WithDefaults<Policies...>;
  All policies_;
};

}  // namespace mancala
