#include "ui/targets.hpp"

#include <limits>
#include <utility>

#include "text/unicode.hpp"

namespace mancala::gui {

using Kind = Input::Kind;

const Target* Targets::find(const std::string& id) const {
  const auto found = std::ranges::find(targets_, id, &Target::id);
  return found == targets_.end() ? nullptr : &*found;
}

std::string Targets::pointed_at() const {
  const auto found =
      std::ranges::find_if(targets_, [&](const Target& each) { return is_pointed_at(each.rect); });
  return found == targets_.end() ? "" : found->id;
}

void Targets::tab(int direction) {
  if (targets_.empty()) {
    return;
  }
  const auto count = std::ssize(targets_);
  const std::ptrdiff_t outside = direction > 0 ? -1 : 0;
  const std::ptrdiff_t index = focused() != nullptr ? focused() - targets_.data() : outside;
  for (std::ptrdiff_t steps = 1; steps <= count; ++steps) {
    if (const Target& next =
            targets_[static_cast<std::size_t>((index + (steps * direction) + 2 * count) % count)];
        next.takes_focus) {
      focus_ = next.id;
      return;
    }
  }
}

void Targets::move_towards(Point direction) {
  if (focused() == nullptr) {
    tab(1);
    return;
  }
  const Point from = focused()->rect.centre();
  float nearest = std::numeric_limits<float>::max();
  for (const Target& target : targets_) {
    const Point offset = target.rect.centre() - from;
    const float ahead = offset.x * direction.x + offset.y * direction.y;
    const float half_breadth = (direction.x != 0 ? target.rect.height : target.rect.width) / 2;
    const float aside = std::abs(offset.x * direction.y - offset.y * direction.x);
    const float effort = ahead + 4 * std::max(0.F, aside - half_breadth) + aside / 100;
    if (target.takes_focus && ahead > 1 && effort < nearest) {
      nearest = effort;
      focus_ = target.id;
    }
  }
}

bool Targets::edit(const Input& input) {
  if (!is_typing()) {
    return false;
  }
  std::string& text = *focused()->text;
  std::wstring characters = support::characters_of(text);
  std::size_t caret = characters.size() - std::min(characters.size(), after_caret());
  switch (input.kind) {
    case Kind::character:
      characters.insert(caret++, 1, static_cast<wchar_t>(input.character));
      break;
    case Kind::backspace:
      if (caret > 0) {
        characters.erase(--caret, 1);
      }
      break;
    case Kind::erase:
      characters.erase(caret, 1);
      break;
    case Kind::left:
      caret -= caret > 0 ? 1 : 0;
      break;
    case Kind::right:
      caret = std::min(caret + 1, characters.size());
      break;
    case Kind::home:
      caret = 0;
      break;
    case Kind::end:
      caret = characters.size();
      break;
    default:
      return false;
  }
  text = support::to_utf8(characters);
  caret_owner_ = focus_;
  after_caret_ = characters.size() - caret;
  return true;
}

void Targets::insert(std::string_view text) const {
  std::wstring characters = support::characters_of(*focused()->text);
  characters.insert(characters.size() - std::min(characters.size(), after_caret()),
                    support::characters_of(text));
  *focused()->text = support::to_utf8(characters);
}

void Targets::steer(Kind key) {
  const auto is = [&](Kind which) { return key == which ? 1.F : 0.F; };
  if (key == Kind::tab || key == Kind::back_tab) {
    tab(key == Kind::tab ? 1 : -1);
  } else if ((key == Kind::left || key == Kind::right) && focused() != nullptr && focused()->step) {
    const auto step = focused()->step;
    step(key == Kind::right ? 1 : -1);
  } else {
    move_towards({is(Kind::right) - is(Kind::left), is(Kind::down) - is(Kind::up)});
  }
}

bool Targets::handle(const Input& input) {
  const Kind kind = input.kind;
  const Target* chosen = nullptr;
  if (kind == Kind::point || kind == Kind::press || kind == Kind::release) {
    pointer_ = input.to;
    keyboard_ = false;
    if (kind == Kind::press) {
      pressed_ = pointed_at();
    } else if (kind == Kind::release && std::exchange(pressed_, "") == pointed_at()) {
      chosen = find(pointed_at());
    }

  } else if (kind == Kind::enter) {
    keyboard_ = true;
    chosen = focused();
  } else if (kind >= Kind::tab && kind <= Kind::down) {
    // The first key only shows where the focus is.
    if (!std::exchange(keyboard_, true) && focused() != nullptr && focused()->text == nullptr) {
      return true;
    }
    steer(kind);
    return true;
  }
  if (chosen != nullptr) {
    focus_ = chosen->takes_focus ? chosen->id : focus_;
    const auto activate = chosen->activate;  // It may draw a frame, which replaces the targets.
    activate();
  }
  return chosen != nullptr;
}

}  // namespace mancala::gui
