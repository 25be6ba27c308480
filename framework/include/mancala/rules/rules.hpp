#pragma once

#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include <mancala/detail/policy_list.hpp>

namespace mancala {

/// A game's rules: a list of policies in any order. It names one store, one ending, any number of
/// captures and at most one policy of each other axis; an axis that is not named takes its default.
template <class... Policies>
class Rules {
  static_assert(detail::check_policies<Policies...>());

 public:
  Rules() = default;

  /// Sets the data members of some of the policies.
  template <class... Given>
    requires(sizeof...(Given) > 0 && (detail::one_of<Given, Policies...> && ...))
  explicit Rules(const Given&... given) {
    ((policy<Given>() = given), ...);
  }

  template <detail::one_of<Policies...> P>
  P& policy() {
    return std::get<P>(policies_);
  }

  /// The policy in force on an axis other than captures.
  template <Axis axis>
  [[nodiscard]] const auto& on() const {
    return std::get<detail::first_on<axis, All>>(policies_);
  }

  /// What all the capture policies take between them.
  [[nodiscard]] Capture capture(const Board& board, Landing landing) const {
    Capture all = Capture::none();
    const auto ask = [&]<class P>(const P& each) {
      if constexpr (P::axis == Axis::capture) {
        all = all | each.capture(board, landing);
      }
    };
    (ask(std::get<Policies>(policies_)), ...);
    return all;
  }

  /// One paragraph for each policy that has something to say, in the order of the axes.
  [[nodiscard]] std::vector<std::string> describe() const {
    return std::apply(
        [](const auto&... each) {
          return detail::in_axis_order({{each.axis, each.describe()}...});
        },
        policies_);
  }

 private:
  using All = detail::WithDefaults<Policies...>;
  All policies_;
};

}  // namespace mancala
