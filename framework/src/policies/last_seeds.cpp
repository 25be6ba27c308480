#include <array>

#include <fmt/format.h>

#include <mancala/policies/last_seeds.hpp>

#include "text/text.hpp"

namespace mancala {

namespace {

std::string tell_stalemate(bool passes) {
  return fmt::format(
      "{}, or a position occurs a second time, the game ends and each row is swept into its "
      "owner's store.",
      passes ? "A player with no legal move passes. If neither can move"
             : "If the player to move has no legal move");
}

template <class P>
NumberOption<P> few_seeds_setting() {
  return {"seeds", &P::seeds, 1, 50, "the game ends when no more than this many seeds are left"};
}

}  // namespace

std::string LastCapturerTakesRest::describe() const {
  return fmt::format(
      "When a move leaves {} or fewer, whoever captured last takes them too, and the game ends. {}",
      support::counted(seeds, "seed"), tell_stalemate(passes));
}

Settings<LastCapturerTakesRest> LastCapturerTakesRest::settings() {
  return {few_seeds_setting<LastCapturerTakesRest>(),
          Option<LastCapturerTakesRest, bool>{
              "stuck",
              &LastCapturerTakesRest::passes,
              {{"sweep", false, "a player with no legal move ends the game"},
               {"pass", true, "a player with no legal move passes"}}}};
}

std::string FewSeedsLeft::describe() const {
  constexpr std::array heirs{"each player takes those in their own row",
                             "the player who started takes them",
                             "the player who made that move takes them", "they count for nobody"};
  return fmt::format("When a move leaves {} or fewer, the game ends and {}. {}",
                     support::counted(seeds, "seed"), heirs.at(static_cast<std::size_t>(heir)),
                     tell_stalemate(false));
}

Settings<FewSeedsLeft> FewSeedsLeft::settings() {
  return {few_seeds_setting<FewSeedsLeft>(),
          Option<FewSeedsLeft, Heir>{
              "go-to",
              &FewSeedsLeft::heir,
              {{"owner", Heir::owner, "each player takes those in their own row"},
               {"starter", Heir::starter, "the player who started takes them"},
               {"last-mover", Heir::last_mover, "the player who moved last takes them"},
               {"nobody", Heir::nobody, "they do not count"}}}};
}

}  // namespace mancala
