#include "record/identify.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include <mancala/board/message.hpp>

#include "text/text.hpp"

namespace mancala::ogn {
namespace {

/// Enough that one bad game does not decide.
constexpr int records_judged = 12;
constexpr std::size_t most_games_named = 12;

/// How well some records suit one game.
struct Fit {
  Variant variant;
  int read = 0;
  int wrong_gains = 0;
  int warnings = 0;
  Form form = Form::none;
  bool is_alone = false;
  std::size_t moves_before_fault = 0;
  std::string fault{};

  /// Letters are the assumed game's own form, and digits are above all those of their players'.
  [[nodiscard]] int claim_on_the_form() const {
    const bool in_digits = variant.about().notation == Notation::digits;
    if (form == Form::numbers || (form == Form::letters && in_digits)) {
      return 0;
    }
    return (in_digits ? 2 : 0) + (variant.about().record_name.empty() ? 0 : 1);
  }
  [[nodiscard]] bool is_clean() const { return fault.empty() && wrong_gains == 0; }
  [[nodiscard]] auto merit() const {
    return std::tuple(read, -wrong_gains, claim_on_the_form(), -warnings);
  }
};

Fit try_as(Reader reader, const Variant& variant) {
  Fit fit{variant};
  for (int seen = 0; !reader.at_end() && seen < records_judged && !fit.is_alone; ++seen) {
    std::string fault;
    std::size_t warnings = 0;
    try {
      warnings = reader.read(variant).warnings.size();
    } catch (const InputError& error) {
      fault = error.what();
    }
    const Reader::Reading& reading = reader.reading();
    fit.is_alone = reading.lacks_tags;
    if (!reading.is_unnamed || !reading.has_play || (reading.lacks_tags && seen > 0)) {
      continue;
    }
    if (fault.empty()) {
      ++fit.read;
      fit.wrong_gains += reading.wrong_gains;
      fit.warnings += static_cast<int>(warnings);
      fit.form = reading.form;
    } else if (fit.fault.empty()) {
      fit.fault = fault;
      fit.moves_before_fault = reading.moves;
    }
  }
  return fit;
}

[[noreturn]] void fail_on_none(const std::vector<Fit>& fits) {
  const Fit& furthest = *std::ranges::max_element(fits, {}, &Fit::moves_before_fault);
  if (std::ranges::all_of(fits, [&](const Fit& fit) { return fit.fault == furthest.fault; })) {
    throw InputError(furthest.fault);
  }
  throw UnknownGame(furthest.fault + ". " +
                    tr("That is as {game}: the record names no game and fits none, so name one "
                       "with --variant if it is another",
                       {{"game", furthest.variant.name()}}));
}

}  // namespace

Identity identify(const Reader& reader, const Catalog& catalog,
                  const std::optional<Variant>& neighbour) {
  if (neighbour && try_as(reader, *neighbour).is_clean()) {
    return {*neighbour, true};
  }
  std::vector<Definition> games = catalog.definitions();
  std::ranges::stable_sort(games, {}, [](const Definition& game) {
    return std::pair(game.about().record_name.empty(), game.about().is_little_known);
  });
  std::vector<Fit> fits;
  for (const Definition& game : games) {
    const Fit& fit = fits.emplace_back(try_as(reader, Variant(game)));
    if (fits.size() == 1 && fit.is_clean() && fit.claim_on_the_form() > 0 &&
        fit.form != Form::digits) {
      return {fit.variant};
    }
  }
  if (fits.empty()) {
    return {catalog.assumed_variant()};
  }
  const Fit& best = *std::ranges::max_element(fits, {}, &Fit::merit);
  if (best.read == 0) {
    fail_on_none(fits);
  }
  // A game that is little known is the less likely, though the reader is warned.
  const auto is_equal = [&](const Fit& fit) { return fit.merit() == best.merit(); };
  const bool is_alone = std::ranges::count_if(fits, is_equal) == 1;
  std::vector<std::string> equals;
  for (const Fit& fit : fits) {
    if (is_equal(fit) &&
        (!fit.variant.about().is_little_known || best.variant.about().is_little_known)) {
      equals.push_back(fit.variant.name());
    }
  }
  if (equals.size() > most_games_named) {
    equals[most_games_named - 1] =
        tr_count("{n} other", "{n} others",
                 std::ssize(equals) + 1 - static_cast<std::ptrdiff_t>(most_games_named));
    equals.resize(most_games_named);
  }
  if (equals.size() > 1) {
    const Fit& assumed = fits.front();
    throw UnknownGame(tr("the record names no game, and could be {games}; say which with --variant",
                         {{"games", support::any_listed(equals)}}) +
                      (assumed.moves_before_fault > 0 && best.form == Form::letters
                           ? ". " + tr("As {game}, {why}",
                                       {{"game", assumed.variant.name()}, {"why", assumed.fault}})
                           : ""));
  }
  return {best.variant, !is_alone || (best.claim_on_the_form() == 0 && best.form != Form::digits &&
                                      best.form != Form::squares)};
}

}  // namespace mancala::ogn
