#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "screens/view.hpp"
#include "ui/widgets.hpp"

namespace mancala::gui {

/// What is typed in a field, and what the screen last knew of it.
struct Draft {
  std::string typed;
  screens::Action known;
};

/// Draws the controls of a view, and passes on what is done with them.
struct Controls {
  const Widgets& ui;
  std::function<void(const screens::Control&)> press;
  std::map<std::string, Draft>& drafts;

  [[nodiscard]] Action action_of(const screens::Control& control) const;
  void button(Rect rect, const screens::Control& control) const;
  /// Cuts buttons, each as wide as it needs, from the right of `bar`.
  void buttons(Rect& bar, std::span<const screens::Control> controls) const;
  /// A line with its detail and any lesser buttons; or a card, if it has a board.
  void item(Rect rect, const screens::Control& control) const;
  /// A change is the action `verb`.
  void field(Rect rect, const screens::Field& field, Action on_enter = {},
             screens::Verb verb = screens::Verb::field) const;
};

/// The same from one view to the next, and in every language.
std::string id_of(const screens::Control& control);
Colour colour_of(screens::Tone tone, const Theme& theme);

}  // namespace mancala::gui
