#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include <mancala/board/message.hpp>

namespace mancala::wording {

/// What a person with no name is called beside the computer.
inline constexpr std::string_view you = "You";

/// The phrase that has this key, with its blanks filled. If `who` is `you`, it speaks to that
/// person. Throws `std::out_of_range` for an unknown key.
std::string say(std::string_view key, std::initializer_list<Blank> blanks = {});

}  // namespace mancala::wording
