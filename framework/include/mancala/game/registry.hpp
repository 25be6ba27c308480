#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <mancala/rules/any_policy.hpp>

namespace mancala {

/// The boards on which a policy makes sense.
enum class Fit : std::uint8_t { any, two_rows, four_rows, with_stores };

/// A policy that game files may name, with its default settings.
struct Registered {
  AnyPolicy policy;
  Fit fit = Fit::any;
  std::string needs{};  ///< Another policy, which must be in force beside it.
};

/// The policies that come with the framework, in the order of the axes.
const std::vector<Registered>& stock_policies();

}  // namespace mancala
