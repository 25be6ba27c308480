#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "match/description.hpp"
#include "play/setup.hpp"
#include "screens/boards.hpp"
#include "screens/screens.hpp"
#include "text/text.hpp"

namespace mancala::screens {
namespace {

/// The set-up form. A page adds one more opponent: a friend who is sent links.
class SetupScreen final : public Screen {
 public:
  SetupScreen(Host& host, const Variant& variant, const Address& from)
      : Screen(host),
        address_(from),
        setup_(std::make_unique<app::Setup>(variant, profile().settings(), profile().roster())),
        is_by_link_(!from["link"].empty()) {
    setup_->restore(from.query);
  }

  [[nodiscard]] Address address() const override { return address_; }

  [[nodiscard]] View view() const override {
    const Variant& variant = setup_->variant();
    const std::string warning = setup_->warning();
    const bool is_typed = host().frontend() == Frontend::terminal;
    std::vector<Section> parts{
        {},
        {tr("Names, rounds and clock"), is_typed ? Heading::unseen : Heading::folded},
        {tr("House rules"), Heading::folded}};
    for (const app::Field& field : setup_->form()) {
      if (!is_by_link_ || field.key != "clock") {
        parts[static_cast<std::size_t>(field.part)].fields.push_back(field_of(field));
      }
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
      address_.query = setup_->answers();
      address_.query["link"] = is_by_link_ ? "1" : "";
    }
  }

 private:
  [[nodiscard]] Field field_of(const app::Field& asked) const {
    Field field{asked.key,
                asked.title,
                asked.detail(),
                asked.text != nullptr ? *asked.text : "",
                support::names_of(asked.choices, &app::Field::Choice::name),
                static_cast<int>(asked.chosen),
                asked.key == "opponent",
                asked.is_number,
                support::names_of(asked.choices, &app::Field::Choice::detail)};
    if (field.shows_all && host().frontend() == Frontend::page) {
      field.choices.push_back(tr("By link"));
      field.details.push_back(tr("send each move to a distant friend as a link"));
      if (is_by_link_) {
        field.chosen = static_cast<int>(asked.choices.size());
        field.detail = field.details.back();
      }
    }
    return field;
  }

  void answer(const Action& action) {
    const std::vector<app::Field> form = setup_->form();
    const auto field = std::ranges::find(form, action.key, &app::Field::key);
    if (field == form.end()) {
      return;
    }
    const auto chosen = static_cast<std::size_t>(action.number);
    if (field->text != nullptr) {
      *field->text = action.text;
    } else {
      is_by_link_ = field->key == "opponent" ? chosen == field->choices.size() : is_by_link_;
      field->choose(chosen < field->choices.size() ? chosen : 0);
    }
  }

  Address address_;
  std::unique_ptr<app::Setup> setup_;  ///< Its form holds the means to change it.
  bool is_by_link_;
};

}  // namespace

std::unique_ptr<Screen> setup_screen(Host& host, const Variant& variant, const Address& from) {
  return std::make_unique<SetupScreen>(host, variant, from);
}

}  // namespace mancala::screens
