#include <algorithm>
#include <map>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/naming.hpp>

#include "board_page.hpp"
#include "letters.hpp"
#include "match/narration.hpp"
#include "opening.hpp"
#include "platform/clock.hpp"
#include "play/controller.hpp"
#include "sealed_choice.hpp"
#include "wording/phrase_book.hpp"

namespace mancala::web {

namespace {

/// How strong a player looks: 0 for a person, and up to 3.
int face_of(const app::PlayerSpec& player) {
  using Kind = app::PlayerSpec::Kind;
  if (player.kind == Kind::level) {
    return 1 + player.level / 4;
  }
  return player.kind <= Kind::hard ? static_cast<int>(player.kind) : 3;
}

class PlayPage final : public BoardPage {
 public:
  PlayPage(Site& site, const app::SavedMatch& saved, bool is_news)
      : BoardPage(site), controller_(app::Controller::resume(profile(), saved)) {
    if (is_news) {
      animate_last_move();
    }
  }

 private:
  [[nodiscard]] const app::Match& match() const { return controller_->match(); }
  [[nodiscard]] const Game& game() const override {
    return replayed_ ? *replayed_ : controller_->game();
  }
  [[nodiscard]] bool in_conflict() const {
    return profile().autosave().status().state == app::Autosave::State::conflict;
  }

  [[nodiscard]] app::Names names() const override { return match().names(); }
  [[nodiscard]] Side near_side() const override { return match().own_side(); }

  /// Each link opens in a tab of its own, so an earlier tab is often behind.
  bool catch_up() override {
    const auto kept = match().letter ? kept_copy(profile(), *match().letter) : std::nullopt;
    if (!kept) {
      return true;
    }
    const bool is_same = app::encode_save(kept->match, 0) == app::encode_save(match(), 0);
    app::Controller::resume(profile(), *kept);
    if (!is_same) {
      site().tell("This game has gone on in another tab. Here it is as it now stands.");
      site().go("play", true);
    }
    return is_same;
  }

  [[nodiscard]] std::optional<Side> chooser() const override {
    if (replayed_ || in_conflict()) {
      return std::nullopt;
    }
    if (match().letter) {
      return is_own_turn(match()) || chooses_again_ ? std::optional(near_side()) : std::nullopt;
    }
    return controller_->awaits_person() ? controller_->chooser() : std::nullopt;
  }

  [[nodiscard]] Side resigner() const {
    return match().letter ? near_side() : controller_->resigner();
  }
  [[nodiscard]] bool is_secret() const {
    return controller_->choice_is_secret() && !match().letter;
  }
  [[nodiscard]] bool shows_previews() const override {
    return controller_->allows_help() && !is_secret() && profile().settings().get("route") != "off";
  }

  void choose(Pick choice) override {
    hint_.reset();
    wants_hint_ = false;
    chooses_again_ = false;
    const std::size_t played = game().moves().size();
    if (match().letter && game().position().turn() == Turn::both) {
      controller_->go_on_with(with_choice(match(), choice));
    } else {
      controller_->choose(choice);
    }
    if (game().moves().size() > played) {
      animate_last_move();
    }
  }

  [[nodiscard]] Json job() const override {
    if (const auto side = chooser(); side && wants_hint_) {
      return with(job_on(game(), "hint"), "side", static_cast<int>(*side));
    }
    const auto side = controller_->thinker();
    // Looking back stops no clock, so the computer does not wait for it either.
    if (!side || (replayed_ && !match().clock) || in_conflict() || controller_->awaits_person()) {
      return nullptr;
    }
    Json wanted = job_on(controller_->game(), "choose");
    wanted.update({{"side", static_cast<int>(*side)},
                   {"player", match().players[*side].spec()},
                   {"seed", std::to_string(controller_->seed_of(*side))}});
    if (const auto& clock = match().clock) {
      wanted["clock"] = {{"rule", to_string(clock->control)},
                         {"left", {clock->left.south.count(), clock->left.north.count()}}};
    }
    return wanted;
  }

  void take(const Json& result) override {
    const auto move = result["move"].get<std::string>();
    replayed_.reset();
    if (const auto side = chooser(); side && std::exchange(wants_hint_, false)) {
      hint_ = game().read_choice(move, *side);
    } else if (controller_->take_thought(pick_named(move), Milliseconds(result.value("time", 0)))) {
      animate_last_move();
    }
  }

  [[nodiscard]] Pick pick_named(const std::string& name) const {
    const std::vector<Pick>& choices = game().choices(*controller_->thinker());
    return *std::ranges::find(choices, name, [](Pick each) { return to_string(each); });
  }

  void obey(const std::string& action, const Json& value) override {
    static const std::map<std::string, void (app::Controller::*)()> changes{
        {"undo", &app::Controller::undo},
        {"redo", &app::Controller::redo},
        {"onwards", &app::Controller::play_on},
        {"harder", &app::Controller::move_up},
        {"finish", &app::Controller::finish_game}};
    if (action == "tick") {
      if (!controller_->pass_time(Milliseconds(value.get<int>()))) {
        replayed_.reset();
      }
      return;
    }
    hint_.reset();
    wants_hint_ = action == "hint";
    replayed_.reset();
    chooses_again_ = action == "choose-again" && match().letter && lacks_salt(match());
    if (match().letter && action == "onwards" && match().winner()) {
      const app::SavedMatch next = rematch_by_link(profile(), match());
      controller_ = next.file.empty() ? app::Controller::begin(profile(), next.match)
                                      : app::Controller::resume(profile(), next);
    } else if (const auto change = changes.find(action); change != changes.end()) {
      (*controller_.*change->second)();
    } else if (action == "resign") {
      controller_->resign(resigner());
    } else if (action == "replay") {
      replay(value.get<std::size_t>());
    } else if (action == "keep") {
      controller_->resolve_conflict(value.is_null() ? std::nullopt
                                                    : std::optional(value.get<std::size_t>()));
    } else {
      hand_out(action);
    }
  }

  void hand_out(const std::string& action) {
    if (action == "send" && match().letter) {
      site().share(app::encode_save(without_secret(match()), app::now()));
    } else if (action == "share" || action == "download" || action == "review") {
      const std::vector<Record> records = match().records_to_keep();
      const std::string text = app::file_text(records);
      if (action == "review") {
        site().go(fmt::format("{}/{}/review", notes_on(site(), text), records.size()));
      } else {
        action == "share" ? site().share(text)
                          : site().download(match().variant().about().name + ".ogn", text);
      }
    }
  }

  void replay(std::size_t count) {
    replayed_ = controller_->game();
    while (replayed_->moves().size() > std::max<std::size_t>(count, 1)) {
      replayed_->undo();
    }
    animate_last_move();
  }

  void furnish(Json& screen) override {
    screen.update({{"title", app::tell_match(match())},
                   {"saves", true},
                   {"secret", is_secret()},
                   {"haste", controller_->length_of_run()},
                   {"replays", replayed_.has_value()},
                   {"ticks", match().clock && controller_->awaits_person() && !in_conflict()}});
    furnish_players(screen["board"]);
    std::size_t count = 0;
    for (const ListedMove& move : listed_moves(controller_->game())) {
      ++count;
      screen["moves"].push_back(
          with(button((move.starts_number ? move.label() : move.text) + move.gain, "replay", count),
               "current", replayed_ && count == game().moves().size()));
    }
    if (in_conflict()) {
      furnish_conflict(screen);
      return;
    }
    if (replayed_) {
      screen["lines"] =
          Json::array({said(wording::tell_move(game(), game().moves().size(), names()))});
      screen["buttons"] = Json::array({with(button("Back to the game", "return"), "primary")});
    } else {
      furnish_news(screen);
      match().round_is_over() ? furnish_ending(screen) : furnish_controls(screen);
    }
    furnish_menu(screen["menu"]);
  }

  void furnish_players(Json& board) const {
    for (const Side side : sides) {
      Json& plate = board["hollows"][index_of(Spot::store(side), game().position())];
      plate["face"] = face_of(match().players[side]);
      if (controller_->thinker() == side && !replayed_ && !controller_->awaits_person()) {
        plate["status"] = "thinking";
      } else if (const std::string mark = app::tell_turn_mark(game());
                 chooser() == side && !mark.empty()) {
        plate["status"] = mark;
      }
      if (const auto clock = controller_->clock()) {
        const bool is_short = controller_->is_short_of_time(side);
        plate["clock"] = said(app::tell_clock(clock->left[side]) + (is_short ? "!" : ""),
                              is_short ? "danger" : "plain");
      }
    }
  }

  void furnish_news(Json& screen) const {
    Json& lines = screen["lines"];
    for (const wording::Run run : wording::latest_runs(game(), game().moves().size())) {
      lines.push_back(said(wording::headline(game(), run, names()),
                           run.last == game().moves().size() ? "plain" : "faint"));
    }
    const auto side = chooser();
    if (const std::string refill = app::tell_refill(match()); !refill.empty()) {
      lines = Json::array({said(refill)});
    } else if (side && game().position().turn() == Turn::both) {
      lines = Json::array(
          {said(wording::say(is_secret() ? "choose-in-secret" : "choose-together",
                             {{"who", names()[*side]}, {"other", names()[other(*side)]}}))});
    } else if (side && lines.empty()) {
      lines = Json::array({said(wording::say("pick-a-pit", {{"who", names()[*side]}}))});
    }
    if (hint_) {
      lines = Json::array({said(wording::tell_hint(game(), *hint_), "act")});
      if (!hint_->is_swap()) {
        put_tag(screen["board"], index_of({hint_->side(), hint_->pit()}, game().position()), "hint",
                "act");
      }
    }
    if (side && controller_->is_short_of_time(*side)) {
      lines =
          Json::array({said(wording::say("short-of-time", {{"who", names()[*side]}}), "danger")});
    }
  }

  void furnish_controls(Json& screen) const {
    Json& buttons = screen["buttons"];
    if (match().letter && !chooser() && lacks_salt(match())) {
      screen["lines"] = Json::array({said(wording::say("choice-is-elsewhere"), "act")});
      buttons.push_back(with(button("Choose again", "choose-again"), "confirm",
                             wording::say("ask-to-choose-again")));
      buttons.push_back(button("Send the link", "send"));
    } else if (match().letter && !chooser()) {
      if (match().held && match().held->side() == near_side()) {
        screen["lines"] =
            Json::array({said(wording::say("has-chosen", {{"pit", to_string(*match().held)}}))});
      }
      screen["lines"].push_back(said(
          wording::say(game().moves().empty() && !match().held ? "friend-begins" : "send-the-link"),
          "act"));
      buttons.push_back(with(button("Send the link", "send"), "primary"));
    } else if (!controller_->walk_home().empty()) {
      buttons.push_back(with(button("Take the last seeds", "finish"), "primary"));
    } else if (!match().letter && controller_->allows_help()) {
      buttons.push_back(
          with(button("Hint", "hint"), "disabled", !chooser() || wants_hint_ || is_secret()));
      buttons.push_back(with(button("Undo", "undo"), "disabled", !controller_->can_undo()));
    }
    buttons.push_back(
        with(button("Why?", "replay", game().moves().size()), "disabled", game().moves().empty()));
  }

  void furnish_ending(Json& screen) const {
    const app::Ending ending = app::tell_ending(match(), names());
    std::vector<std::string> lines = ending.sums;
    lines.insert(lines.begin(), ending.reason);
    lines.insert(lines.end(), {ending.match, ending.tally});
    std::erase(lines, "");
    const auto winner = match().winner();
    const Side side = winner == Winner::north ? Side::north : Side::south;
    screen["ending"] = {{"title", ending.result},
                        {"lines", lines},
                        {"rounds", ending.rounds},
                        {"cheers", winner == win_for(side) && match().players[side].is_person() &&
                                       (!match().letter || near_side() == side)}};
    Json& buttons = screen["buttons"];
    if (match().letter) {
      buttons.push_back(with(button("Send the link", "send"), "primary"));
    }
    buttons.push_back(
        with(button(winner ? "Play again" : "Next round", "onwards"), "primary", buttons.empty()));
    if (const auto harder = match().harder_opponent()) {
      buttons.push_back(button("Try " + harder->label(), "harder"));
    }
    buttons.push_back(button("Review", "review"));
  }

  void furnish_menu(Json& menu) const {
    if (controller_->can_redo()) {
      menu.push_back(button("Redo", "redo"));
    }
    menu.insert(menu.end(),
                {link_to("Rules", "rules"), link_to("Options", "options"),
                 button("Share this game", "share"), button("Download the record", "download")});
    if (controller_->allows_help() && !match().letter && !match().round_is_over()) {
      menu.push_back(button("Review", "review"));
    }
    if (!match().round_is_over()) {
      menu.push_back(with(button("Resign", "resign"), "confirm",
                          wording::say("ask-to-resign", {{"who", names()[resigner()]}})));
    }
  }

  void furnish_conflict(Json& screen) const {
    const auto version = [](const app::Match& each, const char* label, Json value) {
      Json item = button(label, "keep", std::move(value));
      item.update({{"detail", app::tell_variant(each.variant()) + ": " + app::tell_progress(each)},
                   {"board", board_json(each.variant(), each.game().position(), each.names())}});
      return item;
    };
    Json items = Json::array({version(match(), "Go on with this game", nullptr)});
    for (const auto& rival : profile().autosave().rivals()) {
      items.push_back(version(rival.saved.match, "Go on with the other game", items.size() - 1));
    }
    screen = {{"kind", "list"},
              {"title", "Which game goes on?"},
              {"sections", Json::array({{{"paragraphs",
                                          {"Another tab has saved a game too. The one that you do "
                                           "not choose is kept under Past games."}},
                                         {"items", items}}})}};
  }

  std::unique_ptr<app::Controller> controller_;
  std::optional<Game> replayed_;  ///< An earlier move, while it is shown again.
  std::optional<Pick> hint_;
  bool wants_hint_ = false;
  bool chooses_again_ = false;  ///< In place of a secret choice that is on another device.
};

}  // namespace

std::unique_ptr<Page> play_page(Site& site, const Parts& parts) {
  site.profile().autosave().load();
  const auto saved = site.profile().autosave().own();
  if (!saved) {
    throw InputError("there is no game to continue; choose one");
  }
  return std::make_unique<PlayPage>(site, *saved, !parts.empty());
}

}  // namespace mancala::web
