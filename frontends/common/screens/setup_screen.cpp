#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "match/description.hpp"
#include "screens/boards.hpp"
#include "screens/screens.hpp"
#include "screens/setup.hpp"

namespace mancala::screens {
namespace {

/// The set-up form. A page adds one more opponent: a friend who is sent links.
class SetupScreen final : public Screen {
 public:
  SetupScreen(Host& host, const Variant& variant, const Address& from)
      : Screen(host, from),
        setup_(std::make_unique<Setup>(variant, profile().settings(), profile().roster())),
        is_by_link_(!from["link"].empty()) {
    setup_->restore(from);
  }

  [[nodiscard]] View view() const override {
    const Variant& variant = setup_->variant();
    const std::string warning = setup_->warning();
    const bool is_typed = host().frontend() == Frontend::terminal;
    std::vector<Section> parts{
        {},
        {tr("Names, rounds and clock"), is_typed ? Heading::unseen : Heading::folded},
        {tr("House rules"), Heading::folded}};
    for (const auto& [field, answer, part] : setup_->form()) {
      if (!is_by_link_ || field.key != "clock") {
        parts[static_cast<std::size_t>(part)].fields.push_back(field);
      }
    }
    if (host().frontend() == Frontend::page) {
      offer_links(parts.front().fields.front());
    }
    parts.front().buttons = {Control{tr("Start"), {Verb::start}}.primary(),
                             link_to(tr("Learn"), {{"learn", variant.about().name}}),
                             link_to(tr("Rules"), {{"rules", variant.name()}})};
    parts.insert(parts.begin(), {tr("Opponent"),
                                 Heading::unseen,
                                 {warning.empty() ? tr(variant.about().summary) : warning},
                                 {board_of({variant, setup_->start()})}});
    return List{app::tell_title(variant.about()), parts};
  }

  void act(const Action& action) override {
    if (action.verb == Verb::start) {
      app::Match match = setup_->match();
      setup_->remember();
      host().play(app::Controller::begin(
                      profile(), is_by_link_ ? app::as_letter(std::move(match)) : std::move(match)),
                  true);
    } else if (action.verb == Verb::field) {
      answer(action);
      query() = setup_->answers();
      query()["link"] = is_by_link_ ? "1" : "";
    }
  }

 private:
  void offer_links(Field& opponent) const {
    opponent.details.push_back(tr("send each move to a distant friend as a link"));
    if (is_by_link_) {
      opponent.chosen = static_cast<int>(opponent.choices.size());
      opponent.detail = opponent.details.back();
    }
    opponent.choices.push_back(tr("By link"));
  }

  /// To the form, a friend by link is a choice that it lacks, and so its first: a friend.
  void answer(const Action& action) {
    for (const Entry& entry : setup_->form()) {
      if (entry.field.key == action.key) {
        is_by_link_ = action.key == "opponent" ? action.number == std::ssize(entry.field.choices)
                                               : is_by_link_;
        entry.answer(action);
      }
    }
  }

  std::unique_ptr<Setup> setup_;  ///< Its form holds the means to change it.
  bool is_by_link_;
};

}  // namespace

std::unique_ptr<Screen> setup_screen(Host& host, const Variant& variant, const Address& from) {
  return std::make_unique<SetupScreen>(host, variant, from);
}

}  // namespace mancala::screens
