#include "terminal/board_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/summary.hpp>

namespace mancala::cli {
namespace {

struct Rule {
  std::string_view left, middle, right;
};

struct Glyphs {
  std::string_view across, down;
  Rule top, between, bottom;
  std::string_view leftwards, rightwards;
};

constexpr Glyphs ascii{"-", "|", {"+", "+", "+"}, {"+", "+", "+"}, {"+", "+", "+"}, "<---", "--->"};
constexpr Glyphs boxes{"─", "│", {"╭", "┬", "╮"}, {"├", "┼", "┤"}, {"╰", "┴", "╯"}, "◀───", "───▶"};
constexpr std::size_t store_width = 7;

Style style_of(Side side) {
  return side == Side::south ? Style::south : Style::north;
}

class Picture {
 public:
  Picture(const Console& console, const Game& game, std::optional<Spot> hint)
      : console_(&console),
        glyphs_(console.has_unicode() ? boxes : ascii),
        position_(game.position()),
        clockwise_(game.variant().about().direction == Direction::clockwise),
        has_stores_(game.variant().traits().sows_store),
        cell_width_(position_.pits() > 10 ? 4 : 5),
        hint_(hint) {
    const Events events = game.events_of(game.moves().size());
    for (const Side side : sides) {
      if (const Summary move = summarise(events, side); move.landing) {
        origins_.push_back(move.lifted.front().pit);
        landings_.push_back(move.landing->pit);
      }
    }
  }

  [[nodiscard]] std::string draw(const app::Names& names) const {
    const Side left = clockwise_ ? Side::south : Side::north;
    const auto beside = [&](const auto& store, const std::string& row) {
      return has_stores_ ? fmt::format("{0}{1}{2}{3}{0}\n", glyphs_.down, store(left), row,
                                       store(other(left)))
                         : row + '\n';
    };
    const auto title = [&](Side side) { return cell(name_of(side), store_width, style_of(side)); };
    const auto count = [&](Side side) { return seeds(Spot::store(side), store_width); };
    const auto blank = [&](Side /*side*/) { return std::string(store_width, ' '); };
    return player(Side::north, names) + labels(Side::north) + rule(glyphs_.top, has_stores_) +
           '\n' + beside(title, pits(Side::north)) + beside(count, rule(glyphs_.between, false)) +
           beside(blank, pits(Side::south)) + rule(glyphs_.bottom, has_stores_) + '\n' +
           labels(Side::south) + player(Side::south, names);
  }

  /// What the marks mean.
  [[nodiscard]] std::string legend(const Variant& variant) const {
    std::string text;
    if (!origins_.empty()) {
      text += " Last move ";
      for (const Spot origin : origins_) {
        text += fmt::format("[{}]", letter_of(origin));
      }
      text += ", last seed *.";
    }
    return text +
           (position_.board().closed().empty() ? "" : " x: " + app::tell_closed_pit(variant) + '.');
  }

 private:
  [[nodiscard]] bool runs_rightwards(Side side) const {
    return (side == Side::south) != clockwise_;
  }
  [[nodiscard]] std::string margin() const {
    return fmt::format("{:{}}", "", has_stores_ ? store_width + 2 : 1);
  }

  [[nodiscard]] std::vector<Spot> from_the_left(Side side) const {
    std::vector<Spot> row;
    row.reserve(max_pits);
    for (int i = 0; i < position_.pits(); ++i) {
      row.emplace_back(side, runs_rightwards(side) ? i : position_.pits() - 1 - i);
    }
    return row;
  }

  [[nodiscard]] std::string cell(std::string_view text, std::size_t width, Style style) const {
    return console_->styled(fmt::format("{:^{}}", text, width), style);
  }

  [[nodiscard]] std::string seeds(Spot spot, std::size_t width) const {
    const bool landed = std::ranges::find(landings_, spot) != landings_.end();
    const std::string count = position_.is_closed(spot) ? "x" : std::to_string(position_.at(spot));
    const Style style = position_.at(spot) == 0 ? Style::faint : Style::strong;
    const std::string marked = count + (landed ? '*' : ' ');
    return cell(count.size() < 3 ? fmt::format("{:>3}", marked).insert(0, width % 2 == 0 ? " " : "")
                                 : marked,
                width, landed ? Style::mark : style);
  }

  [[nodiscard]] std::string pits(Side side) const {
    std::string text(glyphs_.down);
    for (const Spot pit : from_the_left(side)) {
      text += seeds(pit, cell_width_).append(glyphs_.down);
    }
    return text;
  }

  [[nodiscard]] std::string labels(Side side) const {
    std::string text = margin();
    for (const Spot pit : from_the_left(side)) {
      const bool played = std::ranges::find(origins_, pit) != origins_.end();
      std::string_view marks = played ? "[]" : "  ";
      marks = pit == hint_ ? "><" : marks;
      text += cell(fmt::format("{}{}{}{}", cell_width_ % 2 == 0 ? " " : "", marks[0],
                               letter_of(pit), marks[1]),
                   cell_width_, marks == "  " ? style_of(side) : Style::mark) +
              ' ';
    }
    return text + '\n';
  }

  [[nodiscard]] std::string rule(Rule corners, bool with_stores) const {
    std::vector<std::size_t> widths(static_cast<std::size_t>(position_.pits()), cell_width_);
    if (with_stores) {
      widths.insert(widths.begin(), store_width);
      widths.push_back(store_width);
    }
    std::string text(corners.left);
    for (std::size_t i = 0; i < widths.size(); ++i) {
      for (std::size_t column = 0; column < widths[i]; ++column) {
        text += glyphs_.across;
      }
      text += i + 1 < widths.size() ? corners.middle : corners.right;
    }
    return text;
  }

  [[nodiscard]] std::string player(Side side, const app::Names& names) const {
    const bool has_side = names[side].find(name_of(side)) != std::string::npos;
    const std::string name =
        has_side ? names[side] : fmt::format("{} ({})", names[side], name_of(side));
    return fmt::format("{}{}  {}{}\n", margin(),
                       runs_rightwards(side) ? glyphs_.rightwards : glyphs_.leftwards,
                       console_->styled(name, style_of(side)),
                       has_stores_ ? "" : fmt::format(": {} captured", position_.store(side)));
  }

  const Console* console_;
  Glyphs glyphs_;
  Position position_;
  bool clockwise_;
  bool has_stores_;
  std::size_t cell_width_;
  std::optional<Spot> hint_;
  std::vector<Spot> origins_;
  std::vector<Spot> landings_;
};

}  // namespace

void show_board(Console& console, const Game& game, const app::Names& names,
                std::optional<Spot> hint, bool stopped) {
  const Picture picture(console, game, hint);
  console.write('\n' + picture.draw(names));
  console.say((stopped || game.is_over() ? "Game over." : app::tell_turn(game, names) + '.') +
              picture.legend(game.variant()));
}

void show_ending(Console& console, const app::Ending& ending) {
  console.say(ending.reason);
  for (const std::string& sum : ending.sums) {
    console.row("  ", sum);
  }
  console.say(ending.result, Style::mark);
  for (const std::string* line : {&ending.match, &ending.tally}) {
    if (!line->empty()) {
      console.say(*line);
    }
  }
}

void show_rules(Console& console, const Variant& variant) {
  console.say(app::tell_variant(variant), Style::strong);
  if (!variant.about().summary.empty()) {
    console.say(variant.about().summary);
  }
  console.say();
  int number = 0;
  for (const std::string& paragraph : app::tell_rules(variant)) {
    console.row(fmt::format("{:>2}. ", ++number), paragraph);
  }
}

}  // namespace mancala::cli
