#include "ui/keyboard.hpp"

#include <map>
#include <string_view>

namespace mancala::gui {

char32_t plain_key(char32_t typed) {
  constexpr std::u32string_view foreign =
      U"&é\"'(-è_çàфисвуапршолдьтщзйкыегмцчняФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ";
  constexpr std::u32string_view plain =
      U"1234567890abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  static_assert(foreign.size() == plain.size());
  const std::size_t index = foreign.find(typed);
  return index == std::u32string_view::npos ? typed : plain[index];
}

std::optional<Input> shortcut(char32_t letter) {
  using Kind = Input::Kind;
  static const std::map<char32_t, Kind> meanings{{U'c', Kind::copy},
                                                 {U'v', Kind::paste},
                                                 {U'z', Kind::undo},
                                                 {U'y', Kind::redo},
                                                 {U'q', Kind::close}};
  // With Control a letter may arrive as its number in the alphabet.
  const auto found = meanings.find(letter < U' ' ? U'a' + letter - 1 : plain_key(letter) | U' ');
  return found == meanings.end() ? std::nullopt : std::optional(Input{found->second});
}

}  // namespace mancala::gui
