#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>

#include <mancala/board/message.hpp>

namespace mancala {

namespace detail {
/// A copy that lasts as long as the program. Each distinct text is kept once.
std::string_view lasting(std::string_view text);
}  // namespace detail

/// A clause that players will read, such as "it made an even count". It may be made from any
/// string: a literal costs nothing, and other text is copied.
struct Reason : std::string_view {
  constexpr Reason() = default;

  template <std::size_t size>
  constexpr Reason(const char (&literal)[size])  // NOLINT(modernize-avoid-c-arrays)
      : std::string_view(literal) {}

  template <class Text>
    requires(std::convertible_to<Text, std::string_view> &&
             !std::same_as<std::remove_cvref_t<Text>, Reason> &&
             !(std::is_array_v<std::remove_reference_t<Text>> &&
               std::is_const_v<std::remove_reference_t<Text>>))
  constexpr Reason(Text&& text)
      : std::string_view(std::is_constant_evaluated() ? std::string_view(text)
                                                      : detail::lasting(text)) {}
};

}  // namespace mancala
