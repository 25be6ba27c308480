// The examples of release 1.1's policy reference, with every stock policy and member that it names.
#include <iostream>

#include <mancala/mancala.hpp>
#include <mancala/variants.hpp>

using namespace mancala;

namespace {

struct Own {
  static constexpr Axis axis = Axis::capture;
  int reach = 1;
  int ripe = 3;

  [[nodiscard]] Capture capture(const Board& board, Landing landing) const {
    const Place pit = board.along(landing.place, Way::forward, reach);
    return board.at(pit) == ripe ? Capture::take(pit, "it is ripe") : Capture::none();
  }
  static std::string describe() { return "Take a ripe pit ahead."; }
};

using Mine =
    Rules<SownStore, FacingPitCapture, Own, Switched<CaptureInPassing>, SweepWhenRowEmpties>;

Definition mine() {
  return define(
      Mine{FacingPitCapture{.needs_lap = true}}, {.name = "mine"}, FacingPitCapture::lap_option(),
      Option<Own, int>{"reach", &Own::reach, {{"near", 1, "one pit"}, {"far", 2, "two pits"}}},
      NumberOption<Own>{"ripe", &Own::ripe, 2, 9, "the count that is taken"},
      Switched<CaptureInPassing>::option("fours", "fours are taken", "fours stay"));
}

struct Harvest {
  static constexpr Axis axis = Axis::hand;
  static constexpr char mark = 'r';

  static std::optional<NextStep> after_handful(const Board& board, const HandState& hand) {
    if (board.at(hand.place) != 3) {
      return std::nullopt;
    }
    return NextStep::bank(Capture::take(hand.place, "it holds three"))
        .then_lift(board.along(hand.place, hand.way), hand.way)
        .offered("harvest and sow on");
  }
  static std::vector<MarkInfo> marks(const Board& board) {
    return {{mark, "resting", board.all_pits()}};
  }
  static PitSet marked_after_move(const Board&, const HandState& hand) { return hand.place; }
  static Judgement judge(const Board& before, const MoveResult& result) {
    return before.marked(mark).contains(result.hand.chosen) ? Judgement::forbid("it is resting")
                                                            : Judgement::allow();
  }
  static std::string describe() {
    return "You may harvest a three. The last pit rests for a move.";
  }
};

using Orchard = Rules<TallyStore, EitherWay, Harvest, SecondMove, MajorityWins>;

Definition orchard() {
  return define(Orchard{},
                {.name = "orchard",
                 .title = "Orchard",
                 .aliases = {"grove"},
                 .summary = "A harvest.",
                 .size = {6, 6},
                 .other_sizes = {{6, 4}},
                 .direction = Direction::clockwise,
                 .words = {.pit = "tree", .relay = "walk", .others = {{"rests", "sleeps"}}},
                 .featured = true,
                 .hard_warning = "Hard.",
                 .lessons = {{"sowing",
                              "Sowing",
                              {{.task = "Make the last seed fall in a.",
                                .goal = {.lands_in = 'a'},
                                .answer = "A",
                                .why = "Six seeds go to B, C, D, E, F and a."}}}},
                 .reworded = {{"The larger store wins", "Most beans win; equal stores draw."}},
                 .nicknames = {"garden"},
                 .family = "Ours",
                 .difficulty = Difficulty::easy,
                 .look = {.is_boat = true},
                 .goal = "gather",
                 .notation = Notation::letters},
                EitherWay::direction_option());
}

std::vector<Definition> stock_games() {
  using Plain = Rules<SownStore, FacingPitCapture, EvenCapture, SweepWhenRowEmpties, SowOnward,
                      OneLap, AnyFilledPit, OneWay, PlainTurns, OpenTogether, BurntPits, EvenSetup>;
  using Counting = Rules<TallyStore, ChainCapture, ClaimCapture, ClaimedPits, MajorityWins,
                         FirstSeedBack, MustFeed, PieRule, TakeTurns>;
  using NextPit = Rules<TallyStore, NextPitRelay, PrizeBeyondGap, CaptureInPassing, SweepAtLastSeed,
                        BurntLastPits>;
  using Fours = Rules<TallyStore, Relay, SkipOrigin, CaptureInPassing, MustLeaveSeeds,
                      LastCapturerTakesRest, NoClosedPits>;
  using Columns = Rules<BackRowSetup, OwnRing, Relay, ColumnCapture, ReverseToCapture, BothEndsWin,
                        AtLeastTwo, MustEnd, StuckLoses>;
  using Houses = Rules<OwnRing, EitherWay, Relay, AtLeastTwo, Switched<Block>, EndPitCapture,
                       MustCapture, FrontRowFirst, MustEnd, StuckLoses, SeedsInHand, House>;
  return {
      define(
          Plain{FacingPitCapture{
                    .banks_lone_seed = true, .needs_lap = true, .leaves_last_seed = false},
                SweepWhenRowEmpties{
                    .passes = false, .waits_until_stuck = true, .leftovers = Verdict::Kind::stop},
                OpenTogether{.together = true, .tie_is_replayed = true},
                BurntPits{.winner_goes_first = true}},
          {.name = "plain"}, FacingPitCapture::lone_seed_option(),
          FacingPitCapture::last_seed_option(), SweepWhenRowEmpties::empty_row_option(),
          SweepWhenRowEmpties::end_option(), SweepWhenRowEmpties::leftovers_option(),
          OpenTogether::opening_option(), OpenTogether::tie_option(),
          BurntPits::next_round_option()),
      define(
          Counting{ChainCapture{.allows_grand_slam = true}, PieRule{.after = PieRule::After::move}},
          {.name = "counting"}, ChainCapture::grand_slam_option(), PieRule::pie_option()),
      define(Rules<TallyStore, EvenCapture, EmptyRowTakesAll>{}, {.name = "emptying"}),
      define(NextPit{PrizeBeyondGap{.facing = PrizeBeyondGap::Facing::always, .sows_on = true},
                     SweepAtLastSeed{.passes = true}},
             {.name = "next-pit", .size = {7, 5}}, PrizeBeyondGap::facing_option(),
             CaptureInPassing::fours_option(),
             SweepAtLastSeed::empty_row_option().also(&PrizeBeyondGap::sows_on, {false, true})),
      define(
          Fours{CaptureInPassing{.taker = CaptureInPassing::Taker::owner, .mover_takes_last = true},
                MustLeaveSeeds{.when = MustLeaveSeeds::When::if_possible}},
          {.name = "fours"}),
      define(Columns{OwnRing{.has_stores = false},
                     BackRowSetup{.front = BackRowSetup::Front::full, .is_free = true},
                     ColumnCapture{.needs_both = true, .sows_from_origin = true}},
             {.name = "columns", .size = {8, 2}}, BackRowSetup::fill_option()),
      define(Houses{StuckLoses{.needs_front_row = true}, Switched<Block>::off(),
                    House{.always_stops = true}, EitherWay{.allowed = Ways::either}},
             {.name = "houses", .size = {8, 2}}, House::house_option())};
}

void use_the_library() {
  mancala::Game game(mancala::standard_catalog().variant("kalah:seeds=6"));
  game.play("AB");  // throws mancala::InputError
  for (const mancala::Move move : game.legal_moves()) {
    std::cout << to_string(move) << ' ' << summarise(game.preview(move), mancala::Side::north).drops
              << '\n';
  }
  std::cout << to_string(mancala::Record(game));
}

}  // namespace

int main() {
  std::vector<Definition> games = stock_games();
  games.insert(games.end(), {mine(), orchard()});
  for (const Definition& definition : games) {
    Game game{Variant(definition)};
    std::cout << game.variant().name() << ' ' << perft(game, 3) << ' ';
    for (std::size_t turn = 0; !game.is_over() && turn < 60; ++turn) {
      game.play(game.legal_moves()[turn * 7 % game.legal_moves().size()]);
    }
    std::cout << to_string(game.position()) << '\n';
  }
  std::cout << Variant(mine(), "reach=far,ripe=4,fours=off").name() << '\n';
  check_conformance(Variant(orchard()), 2);
  use_the_library();
}
