#pragma once

#include <string>
#include <vector>

#include "screens/controls.hpp"

namespace mancala::gui {

/// Draws a list. The window does not scroll, so each heading is a tab, and a long one has pages.
class ListPane {
 public:
  /// `bar` is what is left of the top bar, for the search and the title.
  void draw(const Controls& controls, Rect& bar, Rect area, const screens::List& list);

 private:
  std::vector<const screens::Section*> draw_tabs(const Widgets& ui, Rect& area,
                                                 const screens::List& list);
  void draw_pager(const Widgets& ui, Rect& bar, std::size_t pages);

  std::string tab_;
  std::size_t page_ = 0;
};

/// The first screen, whose sections are an offer, and games with buttons.
void draw_home(const Controls& controls, Rect area, const screens::List& list);

/// What has the focus when the list appears.
std::string first_focus(const screens::List& list);

}  // namespace mancala::gui
