#include <algorithm>

#include "board_json.hpp"
#include "letters.hpp"
#include "play/controller.hpp"
#include "play/setup.hpp"
#include "site.hpp"
#include "text/text.hpp"

namespace mancala::web {

namespace {

/// The set-up form, with one more opponent: a friend who is sent links.
class SetupPage final : public Page {
 public:
  SetupPage(Site& site, const Variant& variant)
      : Page(site), setup_(variant, profile().settings()) {}

  Json show() override {
    Json first = Json::array();
    Json more = Json::array();
    Json house_rules = Json::array();
    std::size_t id = 0;
    for (const app::Field& field : setup_.form()) {
      Json json{{"id", id}, {"title", field.title}, {"detail", field.detail()}};
      if (field.text != nullptr) {
        json["text"] = *field.text;
      } else {
        json.update({{"choices", support::names_of(field.choices, &app::Field::Choice::name)},
                     {"chosen", field.chosen}});
        for (std::size_t i = 0; !field.is_number && i < field.choices.size(); ++i) {
          // Choices with one name differ in their details.
          if (std::ranges::count(field.choices, field.choices[i].name, &app::Field::Choice::name) >
              1) {
            json["choices"][i] = field.choices[i].name + ' ' + field.choices[i].detail;
          }
        }
      }
      if (id++ == 0) {
        first.push_back(opponent_field(json));
      } else if (!by_link_ || field.text == nullptr || field.example.empty()) {
        Json& plain = field.title == "Level" ? first : more;
        (field.part == app::Field::Part::house_rules ? house_rules : plain).push_back(json);
      }
    }
    const Variant& variant = setup_.variant();
    const std::string warning = setup_.warning();
    return {{"kind", "list"},
            {"title", variant.about().title},
            {"sections",
             {{{"boards", Json::array({board_json(variant, setup_.start())})},
               {"paragraphs", {warning.empty() ? variant.about().summary : warning}}},
              {{"fields", first},
               {"buttons",
                {with(button("Start", "start"), "primary"),
                 link_to("Learn", "learn/" + variant.about().name),
                 link_to("Rules", "rules/" + variant.name())}}},
              {{"heading", "Names, rounds and clock"}, {"folded", true}, {"fields", more}},
              {{"heading", "House rules"}, {"folded", true}, {"fields", house_rules}}}}};
  }

  void act(const std::string& action, const Json& value) override {
    if (action == "start") {
      app::Match match = setup_.match();
      setup_.remember();
      app::Controller::begin(profile(), by_link_ ? as_letter(std::move(match)) : std::move(match));
      site().go("play", true);
    } else if (action == "field") {
      answer(value);
    }
  }

 private:
  [[nodiscard]] Json opponent_field(Json json) const {
    json["choices"].push_back("By link");
    if (by_link_) {
      json.update({{"chosen", json["choices"].size() - 1},
                   {"detail", "send each move to a distant friend as a link"}});
    }
    return with(json, "chips");
  }

  void answer(const Json& value) {
    const auto id = value["id"].get<std::size_t>();
    const std::vector<app::Field> form = setup_.form();
    const app::Field& field = form.at(id);
    if (field.text != nullptr) {
      *field.text = value.value("text", "");
      return;
    }
    const auto chosen = value["chosen"].get<std::size_t>();
    by_link_ = id == 0 ? chosen == field.choices.size() : by_link_;
    field.choose(chosen < field.choices.size() ? chosen : 0);
  }

  app::Setup setup_;
  bool by_link_ = false;
};

}  // namespace

std::unique_ptr<Page> setup_page(Site& site, const Parts& parts) {
  return std::make_unique<SetupPage>(site, variant_in(site, parts));
}

}  // namespace mancala::web
