#include "record/identify.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "text/text.hpp"

namespace mancala::ogn {
namespace {

/// Enough that one bad game does not decide.
constexpr int records_judged = 12;

/// How well some records suit one game.
struct Fit {
  Variant variant;
  int judged = 0;
  int read = 0;
  int whole = 0;  ///< With no move after the end.
  bool is_checked = false;
  std::size_t moves_before_fault = 0;
  std::string fault{};

  [[nodiscard]] std::pair<int, int> merit() const { return {read, whole}; }
};

Fit try_as(Reader reader, const Variant& variant) {
  Fit fit{variant};
  while (!reader.at_end() && fit.judged < records_judged) {
    std::string fault;
    try {
      reader.read(variant);
    } catch (const InputError& error) {
      fault = error.what();
    }
    const Reader::Reading& reading = reader.reading();
    if (!reading.is_unnamed || !reading.has_play) {
      continue;
    }
    ++fit.judged;
    if (fault.empty()) {
      ++fit.read;
      fit.whole += reading.plays_on ? 0 : 1;
      fit.is_checked = fit.is_checked || reading.is_checked;
    } else if (fit.fault.empty()) {
      fit.fault = fault;
      fit.moves_before_fault = reading.moves;
    }
  }
  return fit;
}

}  // namespace

Identity identify(const Reader& reader, const Catalog& catalog) {
  const auto& games = catalog.definitions();
  std::vector<Fit> fits;
  const bool assumes = std::ranges::any_of(
      games, [](const Definition& game) { return !game.about().record_name.empty(); });
  if (assumes && fits.emplace_back(try_as(reader, catalog.assumed_variant())).fault.empty()) {
    return {fits.front().variant};
  }
  for (const Definition& game : games) {
    if (const Variant variant(game); !assumes || variant != fits.front().variant) {
      fits.push_back(try_as(reader, variant));
    }
  }
  if (fits.empty()) {
    return {catalog.assumed_variant()};
  }
  const Fit& best = *std::ranges::max_element(fits, {}, &Fit::merit);
  if (best.read == 0) {
    const Fit& furthest = *std::ranges::max_element(fits, {}, &Fit::moves_before_fault);
    throw UnknownGame(
        fmt::format("{}. That is as {}: the record names no game and fits none, so name one with "
                    "--variant if it is another",
                    furthest.fault, furthest.variant.name()));
  }
  if (assumes && fits.front().read == best.read) {
    return {fits.front().variant};
  }
  std::vector<std::string> equals;
  for (const Fit& fit : fits) {
    if (fit.merit() == best.merit()) {
      equals.push_back(fit.variant.name());
    }
  }
  if (equals.size() > 1) {
    throw UnknownGame(fmt::format(
        "the record names no game, and could be {}; say which with --variant{}",
        support::listed(equals, "or"),
        assumes && fits.front().moves_before_fault > 0
            ? fmt::format(". As {}, {}", fits.front().variant.name(), fits.front().fault)
            : ""));
  }
  return {best.variant, !best.is_checked};
}

}  // namespace mancala::ogn
