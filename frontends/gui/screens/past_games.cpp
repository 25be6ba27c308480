#include "platform/clock.hpp"
#include "screens/screens.hpp"
#include "text/text.hpp"

namespace mancala::gui {
namespace {

ListRow row_for(Shell& shell, const app::SavedMatch& past) {
  const auto saved = std::make_shared<app::SavedMatch>(past);
  ListRow row{app::tell_variant(past.match.variant()) + ": " + app::tell_progress(past.match),
              app::local_time(past.saved_at, "%Y-%m-%d %H:%M"),
              [&shell, saved] { open_analysis(shell, app::Replay(saved->match), false); }};
  if (!past.match.winner()) {
    row.buttons.push_back({"Resume", [&shell, saved] {
                             open_play(shell, app::Controller::resume(shell.profile(), *saved));
                           }});
  }
  row.buttons.push_back(
      {"Delete", [&shell, saved, title = row.title] {
         open_confirm(shell, "Delete this for good? " + title + '.', "Keep it",
                      {"Delete", [&shell, saved] { shell.profile().autosave().forget(*saved); }});
       }});
  return row;
}

}  // namespace

void open_past_games(Shell& shell) {
  const auto rows = [&shell] {
    std::vector<ListRow> all;
    for (const app::SavedMatch& saved : shell.profile().autosave().history()) {
      all.push_back(row_for(shell, saved));
    }
    return all;
  };
  const Action show_standings = [&shell] {
    const auto standings = app::standings_in(shell.profile().autosave().history());
    open_text(shell, "Wins and losses",
              standings.empty() ? std::vector<std::string>{"No game has been finished yet."}
                                : support::names_of(standings, app::tell_standing));
  };
  open_list(shell, {"Past games",
                    "Games that you finish or leave will be kept here.",
                    rows,
                    {{"Wins and losses", show_standings}}});
}

}  // namespace mancala::gui
