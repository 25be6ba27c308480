#include "record/tags.hpp"

#include <algorithm>
#include <optional>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>

#include "record/characters.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::ogn {
namespace {

constexpr std::size_t longest_tag_name = 200;

bool is_foreign(char c) {
  return static_cast<unsigned char>(c) >= 0x80;
}

bool is_name_character(char c) {
  return support::is_letter(c) || support::is_digit(c) || is_foreign(c) || c == '_' || c == '-' ||
         c == ' ';
}

std::optional<std::string_view> known_tag(std::string_view name) {
  const auto among = [&](const auto& known) -> std::optional<std::string_view> {
    const auto found = std::ranges::find(known, support::folded(name), support::folded);
    return found == known.end() ? std::nullopt : std::optional(*found);
  };
  const auto leading = among(leading_tags);
  return leading ? leading : among(other_known_tags);
}

/// Removes the bracket and the name. A name has spaces only if a plain quote follows it.
std::string_view take_tag_name(std::string_view& text) {
  text.remove_prefix(1);
  skip_blanks(text);
  std::string_view start = text.substr(0, longest_tag_name);
  std::string_view name = take_all(start, is_name_character);
  if (!start.starts_with('"') || name.find("\u201C") != std::string_view::npos) {
    name = name.substr(0, name.find(' '));
  }
  name = support::trim(name.substr(0, name.find("\u00A0")));
  text.remove_prefix(name.size());
  return name;
}

/// Mail wraps a long tag at a space. The next line belongs to it unless it is blank or a tag.
bool take_wrap(std::string_view& text) {
  std::string_view next = text.substr(std::min<std::size_t>(1, text.size()));
  skip_blanks(next);
  if (!text.starts_with('\n') || next.empty() || next.starts_with('\n') ||
      (next.starts_with('[') && starts_tag(next, true))) {
    return false;
  }
  text = next;
  return true;
}

/// Between a tag's name and its opening quote.
void skip_gap(std::string_view& text) {
  skip_blanks(text);
  if (text.starts_with("\n\"")) {
    text.remove_prefix(1);
  }
}

// Takes the `]` that ends a tag, after one of `closers` if its value is in quotes.
bool take_tag_end(std::string_view& text, Characters closers) {
  std::string_view rest = text;
  if (!closers.empty()) {
    if (!take_one_of(rest, closers)) {
      return false;
    }
    skip_blanks(rest);
  }
  if (!rest.starts_with(']')) {
    return false;
  }
  text = rest.substr(1);
  return true;
}

}  // namespace

bool is_tag_name(std::string_view name) {
  return !name.empty() && name.size() < longest_tag_name && name.back() != ' ' &&
         (support::is_letter(name.front()) || is_foreign(name.front())) &&
         std::ranges::all_of(name, is_name_character);
}

std::string canonical_tag(std::string_view name) {
  return std::string(known_tag(name).value_or(name));
}

bool starts_tag(std::string_view text, bool expected) {
  const std::string_view name = take_tag_name(text);
  const bool spaced = take_one_of(text, blanks);
  skip_gap(text);
  return is_tag_name(name) &&
         (text.starts_with('"') ||
          (spaced && (take_one_of(text, quotes) || (expected && known_tag(name)))));
}

bool has_tag_line(std::string_view text) {
  for (std::size_t at = text.find("\n["); at != std::string_view::npos;
       at = text.find("\n[", at + 1)) {
    if (starts_tag(text.substr(at + 1), false)) {
      return true;
    }
  }
  return false;
}

// A quoted value ends at the quote before `]`, so that people need not escape the others.
std::pair<std::string, std::string> take_tag(std::string_view& text) {
  const std::string name = support::printable(canonical_tag(take_tag_name(text)));
  skip_gap(text);
  const Characters closers = Characters(quotes).first(text.starts_with('"') ? 1 : quotes.size());
  const bool quoted = take_one_of(text, quotes);
  const bool keeps_wraps = name == "Variant" || name == rules_tag;
  std::string value;
  while (!text.empty()) {
    if (text.front() == '\n') {
      if (!quoted || !take_wrap(text)) {
        break;
      }
      value.erase(value.find_last_not_of(' ') + 1).push_back(keeps_wraps ? '\n' : ' ');
    }
    if (is_tag_name(name) && take_tag_end(text, quoted ? closers : Characters())) {
      return {name, support::valid_utf8(quoted ? value : support::trim(value))};
    }
    if (std::string_view escaped = text.substr(1);
        text.front() == '\\' && (escaped.starts_with('\\') || take_one_of(escaped, closers))) {
      text.remove_prefix(1);
    }
    value += text.front();
    text.remove_prefix(1);
  }
  throw InputError(tr("a tag is not closed with \"]"));
}

}  // namespace mancala::ogn
