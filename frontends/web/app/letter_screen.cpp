#include "letter_screen.hpp"

#include <utility>

#include <mancala/board/notation.hpp>

#include "letters.hpp"
#include "platform/clock.hpp"
#include "screens/play_screen.hpp"
#include "sealed_choice.hpp"

namespace mancala::web {
namespace {

using screens::Control;
using screens::Tone;
using screens::Verb;

class LetterScreen final : public screens::PlayScreen {
 public:
  LetterScreen(Site& site, std::unique_ptr<app::Controller> controller,
               const screens::Address& from)
      : PlayScreen(site, std::move(controller), from), site_(&site) {
    if (!from["news"].empty()) {
      animate_last_move();
    }
  }

  /// Each link opens in a tab of its own, so an earlier tab is often behind.
  bool catch_up() override {
    const auto kept = kept_copy(profile(), *match().letter);
    if (!kept) {
      return true;
    }
    const bool is_same = app::encode_save(kept->match, 0) == app::encode_save(match(), 0);
    auto resumed = app::Controller::resume(profile(), *kept);
    if (!is_same) {
      take_up(std::move(resumed));
      host().tell(tr("This game has gone on in another tab. Here it is as it now stands."));
    }
    return is_same;
  }

 private:
  [[nodiscard]] std::optional<Side> awaited_person() const override {
    return app::is_own_turn(match()) || chooses_again_ ? std::optional(own_side()) : std::nullopt;
  }
  [[nodiscard]] Side resigner() const override { return own_side(); }
  [[nodiscard]] bool is_secret() const override { return false; }
  [[nodiscard]] bool is_at_one_screen() const override { return false; }

  void choose(Pick choice) override {
    chooses_again_ = false;
    if (game().position().turn() != Turn::both) {
      PlayScreen::choose(choice);
      return;
    }
    const std::size_t played = game().moves().size();
    controller().go_on_with(with_choice(match(), choice));
    if (game().moves().size() > played) {
      animate_last_move();
    }
  }

  void obey(const screens::Action& action) override {
    chooses_again_ = action.verb == Verb::retry && lacks_salt(match());
    if (action.verb == Verb::send) {
      site_->share(app::encode_save(without_secret(match()), app::now()));
    } else if (action.verb == Verb::onwards && match().winner()) {
      const app::SavedMatch next = rematch_by_link(profile(), match());
      take_up(next.file.empty() ? app::Controller::begin(profile(), next.match)
                                : app::Controller::resume(profile(), next));
    } else {
      PlayScreen::obey(action);
    }
  }

  void offer_buttons(screens::Table& table) const override {
    const bool waits = !chooser() && !match().round_is_over();
    if (waits && lacks_salt(match())) {
      table.lines = {
          {tr("Your friend has chosen. Open their link where you made your secret choice."),
           Tone::act}};
      table.buttons.push_back(Control{tr("Choose again"), {Verb::retry}}.asking(
          tr("Give up your secret choice? Your new one will not be secret, and your friend then "
             "chooses again."),
          tr("No")));
    } else if (waits) {
      if (match().held && match().held->side() == own_side()) {
        table.lines = {{tr("You have chosen {pit}.", {{"pit", to_string(*match().held)}})}};
      }
      table.lines.push_back({game().moves().empty() && !match().held
                                 ? tr("It is for your friend to begin. Send them the link.")
                                 : tr("Now send the link to your friend."),
                             Tone::act});
    }
    if (!chooser()) {
      table.buttons.push_back(
          Control{tr("Send the link"), {Verb::send}}.primary(table.buttons.empty()));
    }
    PlayScreen::offer_buttons(table);
  }

  Site* site_;
  bool chooses_again_ = false;  ///< In place of a secret choice that is on another device.
};

}  // namespace

std::unique_ptr<screens::Screen> match_screen(Site& site,
                                              std::unique_ptr<app::Controller> controller,
                                              const screens::Address& from) {
  if (controller->match().letter) {
    return std::make_unique<LetterScreen>(site, std::move(controller), from);
  }
  return std::make_unique<screens::PlayScreen>(site, std::move(controller), from);
}

}  // namespace mancala::web
