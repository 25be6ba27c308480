#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>

#include "match/shelves.hpp"
#include "screens/conversations.hpp"
#include "screens/prompts.hpp"
#include "terminal/board_view.hpp"

namespace mancala::cli {
namespace {

using Definitions = std::vector<Definition>;

std::vector<MenuItem> items_for(const Definitions& games) {
  std::vector<MenuItem> items;
  for (const Definition& game : games) {
    items.push_back({std::to_string(items.size() + 1), app::tell_title(game.about()),
                     tr(game.about().summary)});
  }
  return items;
}

class MainMenu {
 public:
  MainMenu(Console& console, app::Profile& profile)
      : console_(&console), profile_(&profile), shelves_(profile.catalog(), 9) {}

  /// Shows the menu, and does what is chosen.
  void run_once() {
    profile_->autosave().load();
    list();
    console_->say();
    console_->say(tr_as("name", "Mancala"), Style::strong);
    show_notices(*console_, *profile_);
    list_items(*console_, items_);
    if (profile_->take_first_launch()) {
      console_->say(tr("New to these games? Type l for short, hands-on lessons."), Style::mark);
    }
    for (bool done = false; !done;) {
      const std::string answer =
          ask_menu(*console_, tr("Choose [{title}]", {{"title", items_.front().title}}));
      try {
        if (const auto item = answer.empty() ? 0 : find_item(items_, answer)) {
          actions_[*item]();
        } else {
          play(profile_->catalog().variant(answer));
        }
        done = true;
      } catch (const InputError& error) {
        say_error(*console_, error.what());
      }
    }
  }

 private:
  void add(MenuItem item, std::function<void()> action) {
    items_.push_back(std::move(item));
    actions_.push_back(std::move(action));
  }

  void list() {
    items_.clear();
    actions_.clear();
    if (const auto& saved = profile_->autosave().own(); saved && !saved->match.winner()) {
      add({"c", tr("Continue"),
           app::tell_variant(saved->match.variant()) + ": " + app::tell_progress(saved->match)},
          [this] { continue_match(*console_, *profile_); });
    }
    const auto featured = items_for(shelves_.featured);
    for (std::size_t i = 0; i < featured.size(); ++i) {
      add(featured[i], [this, i] { play(Variant(shelves_.featured[i])); });
    }
    if (!shelves_.others.empty()) {
      add({"m", tr("More games")}, [this] {
        with_one_of(shelves_.others, tr("More games"), [this](const Variant& game) { play(game); });
      });
    }
    add({"l", tr("Learn")}, [this] {
      with_one_of(profile_->catalog().definitions(), tr("Learn which game?"),
                  [this](const Variant& game) { choose_lesson(*console_, *profile_, game); });
    });
    add({"z", tr("Puzzles")}, [this] {
      with_one_of(profile_->catalog().definitions(), tr("Puzzles in which game?"),
                  [this](const Variant& game) { practise(*console_, *profile_, game); });
    });
    add({"r", tr("Rules")}, [this] {
      with_one_of(profile_->catalog().definitions(), tr("The rules of which game?"),
                  [this](const Variant& game) {
                    console_->say();
                    show_rules(*console_, game);
                    ask_menu(*console_, tr("Press Enter for the menu"));
                  });
    });
    add({"p", tr("Past games")}, [this] { past_games(*console_, *profile_); });
    add({"s", tr("Where games are saved")}, [this] { save_options(*console_, *profile_); });
    add({"q", tr("Quit")}, [] { throw Quit(); });
  }

  void with_one_of(const Definitions& games, std::string_view heading,
                   const std::function<void(const Variant&)>& act) {
    if (const auto game = choose_game(*console_, heading, games)) {
      act(Variant(*game));
    }
  }

  void play(const Variant& variant) {
    if (auto match = set_up_match(*console_, variant, *profile_)) {
      play_match(*console_, *app::Controller::begin(*profile_, std::move(*match)));
    }
  }

  Console* console_;
  app::Profile* profile_;
  app::Shelves shelves_;
  std::vector<MenuItem> items_;
  std::vector<std::function<void()>> actions_;
};

}  // namespace

void main_menu(Console& console, app::Profile& profile) {
  for (MainMenu menu(console, profile);;) {
    menu.run_once();
  }
}

}  // namespace mancala::cli
