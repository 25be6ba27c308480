// Written against release 1.0, and never to be edited. With no arguments it prints expected.txt.

#include <iostream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mancala/board/board.hpp>
#include <mancala/board/error.hpp>
#include <mancala/board/move.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/board/place.hpp>
#include <mancala/board/position.hpp>
#include <mancala/board/side.hpp>
#include <mancala/cli.hpp>
#include <mancala/game/about.hpp>
#include <mancala/game/catalog.hpp>
#include <mancala/game/conformance.hpp>
#include <mancala/game/define.hpp>
#include <mancala/game/definition.hpp>
#include <mancala/game/exercise.hpp>
#include <mancala/game/game.hpp>
#include <mancala/game/lesson.hpp>
#include <mancala/game/perft.hpp>
#include <mancala/game/record.hpp>
#include <mancala/game/summary.hpp>
#include <mancala/game/variant.hpp>
#include <mancala/mancala.hpp>
#include <mancala/policies/capture.hpp>
#include <mancala/policies/closed_pits.hpp>
#include <mancala/policies/ending.hpp>
#include <mancala/policies/laps.hpp>
#include <mancala/policies/legality.hpp>
#include <mancala/policies/opening.hpp>
#include <mancala/policies/origin.hpp>
#include <mancala/policies/policy.hpp>
#include <mancala/policies/route.hpp>
#include <mancala/policies/setup.hpp>
#include <mancala/policies/store.hpp>
#include <mancala/rules/event.hpp>
#include <mancala/rules/rules.hpp>
#include <mancala/rules/traits.hpp>
#include <mancala/variants.hpp>
#ifdef WINDOW
#include <mancala/gui.hpp>
#endif

using namespace mancala;

namespace {

struct LeanFirstPit {
  static constexpr Axis axis = Axis::setup;
  static int starting_seeds(Side /*side*/, int pit, BoardSize size) {
    return pit == 0 ? 1 : size.seeds;
  }
  static std::string describe() { return "The first pit starts with one seed."; }
};

struct QuietStore {
  static constexpr Axis axis = Axis::store;
  bool sown = false;
  [[nodiscard]] bool is_sown() const { return sown; }
  static bool earns_move() { return false; }
  [[nodiscard]] std::string describe() const { return sown ? "Sow your store." : "Sow the pits."; }
};

struct LeaveOriginEmpty {
  static constexpr Axis axis = Axis::origin;
  static bool takes_first_seed() { return false; }
  static bool is_skipped() { return true; }
  static std::string describe() { return "Skip the pit that you emptied."; }
};

struct LiftFromThree {
  static constexpr Axis axis = Axis::laps;
  static constexpr bool ignores_stores = true;
  static constexpr bool keeps_to_route = true;
  static std::optional<Place> next_lift(const Board& board, Landing landing) {
    return board.at(landing.place) >= 3 ? std::optional(landing.place) : std::nullopt;
  }
  static std::string describe() { return "Lift a last pit of three or more."; }
};

struct LiftNext {
  static constexpr Axis axis = Axis::laps;
  static std::optional<Place> next_lift(const Board& board, Landing landing) {
    return board.after(landing.place);
  }
  static std::string describe() { return "Lift the next pit."; }
};

struct TakeAcross {
  static constexpr Axis axis = Axis::capture;
  static constexpr bool ignores_stores = true;
  int least = 1;
  [[nodiscard]] Capture capture(const Board& board, Landing landing) const {
    const Place place = landing.place;
    if (!place.is_own() || board.at(place) != 1) {
      return Capture::none();
    }
    const Place facing = board.facing(place);
    return board.at(facing) >= least ? Capture::take(facing, "it faces seeds")
                                     : Capture::refuse("it faces too few");
  }
  static std::string describe() { return "Take the facing pit."; }
};

struct TakeBeyond {
  static constexpr Axis axis = Axis::capture;
  static Capture capture(const Board& board, Landing landing) {
    const Place beyond = board.after(board.after(landing.place));
    return board.filled().contains(beyond) ? Capture::take(beyond, "it lies beyond a gap")
                                           : Capture::none();
  }
  static std::string describe() { return "Take the pit beyond the gap."; }
};

struct FeedIfAble {
  static constexpr Axis axis = Axis::legality;
  static constexpr bool ignores_stores = true;
  static PitSet playable(const Board& board, Route route) {
    PitSet feeding;
    for (const Place pit : board.filled().own()) {
      feeding |= route.reaches_opponent(board, pit) ? PitSet(pit) : PitSet();
    }
    return board.filled().opponent().empty() && !feeding.empty() ? feeding : board.filled().own();
  }
  static std::string_view why_not() { return "it does not feed"; }
  static std::string describe() { return "Feed an empty row if you can."; }
};

struct PlayToTheLastTwo {
  static constexpr Axis axis = Axis::ending;
  static constexpr bool ignores_stores = true;
  static Verdict verdict(const Board& board, bool can_move) {
    if (board.seeds_in_play() <= 2) {
      return Verdict::sweep("two seeds are left");
    }
    return can_move ? Verdict::go_on() : Verdict{Verdict::Kind::pass, "there is no move"};
  }
  static Verdict on_repetition() { return Verdict::sweep_across("it goes round"); }
  static std::string describe() { return "Play until two seeds are left."; }
};

struct OneAtATime {
  static constexpr Axis axis = Axis::opening;
  static bool opens_together() { return false; }
  static std::string describe() { return {}; }
};

struct Rubbish {
  static constexpr Axis axis = Axis::closed_pits;
  static constexpr Closure closure = Closure::skipped;
  static std::string_view fault(const Board& /*board*/) { return {}; }
  static std::optional<Board> next_round(const Board& last, BoardSize size) {
    return BurntPits::next_round(last, size);
  }
  static bool winner_starts() { return true; }
  static std::string describe() { return "Pits that you cannot fill are rubbish."; }
};

static_assert(SetupPolicy<LeanFirstPit> && StorePolicy<QuietStore> &&
              OriginPolicy<LeaveOriginEmpty> && LapsPolicy<LiftNext> && CapturePolicy<TakeAcross> &&
              LegalityPolicy<FeedIfAble> && RepetitionPolicy<PlayToTheLastTwo> &&
              OpeningPolicy<OneAtATime> && RoundsPolicy<Rubbish> && Policy<Relay>);
static_assert(max_pits == 12 && max_seeds == 255 && max_laps == 10'000);
static_assert(Move::together({Side::south, 1}, {Side::north, 2}).pit(Side::north) == 2 &&
              other(Side::south) == Side::north);

Definition ayoayo() {
  using Own = Rules<LeanFirstPit, QuietStore, LeaveOriginEmpty, LiftFromThree, TakeAcross,
                    FeedIfAble, PlayToTheLastTwo, OneAtATime, Rubbish>;
  return define(
      Own{TakeAcross{.least = 2}},
      {.name = "ayoayo",
       .title = "Our Ayo",
       .aliases = {"ayo", "bao"},
       .summary = "A policy of our own on every axis.",
       .size = {.pits = 5, .seeds = 3},
       .other_sizes = {{4, 3}},
       .direction = Direction::clockwise,
       .words =
           {.pit = "iho", .store = "ile", .capture = "je", .dead_end = "ku", .closed_pit = "x"},
       .featured = true,
       .hard_warning = "It is hard.",
       .record_name = "Ayo Olopon",
       .lessons = {{"sowing",
                    "Sowing",
                    {{.position = "1-0-2-0-0-1-1-1-3-1-0-0-S",
                      .task = "Capture.",
                      .goal = {.lands_in = 'B', .captures = 3, .laps = 1},
                      .answer = "A",
                      .why = "B faces d."}}}}},
      Option<TakeAcross, int>{"least", &TakeAcross::least, {{"one", 1, "any"}, {"two", 2, "two"}}},
      Option<QuietStore, bool>{"store", &QuietStore::sown, {{"off", false, ""}, {"on", true, ""}}});
}

Definition pallanguzhi() {
  return define(Rules<TallyStore, LiftNext, TakeBeyond, MajorityWins>{},
                {.name = "pallanguzhi", .aliases = {"chennemane"}, .size = {7, 5}});
}

Definition stock_mixture() {
  using Mixture = Rules<SownStore, FacingPitCapture, EvenCapture, ChainCapture, SweepWhenRowEmpties,
                        Relay, OpenTogether, BurntPits, MustFeed, FirstSeedBack, EvenSetup>;
  return define(Mixture{FacingPitCapture{true, false}, SweepWhenRowEmpties{true},
                        OpenTogether{.together = false}, BurntPits{.winner_goes_first = true},
                        ChainCapture{.allows_grand_slam = true}},
                {.name = "mixture", .size = {4, 3}}, FacingPitCapture::lone_seed_option(),
                FacingPitCapture::lap_option(), SweepWhenRowEmpties::empty_row_option(),
                OpenTogether::opening_option(), BurntPits::next_round_option(),
                ChainCapture::grand_slam_option());
}

void play_out(Game& game) {
  for (std::size_t turn = 0; !game.is_over() && turn < 300; ++turn) {
    const std::vector<Move> legal = game.legal_moves();
    game.play(legal[turn * 7 % legal.size()]);
  }
}

/// What a program may assume of a game that it has never heard of.
bool behaves(const Definition& definition) {
  const Variant variant(definition);
  bool sound = !variant.describe().empty();
  for (const OptionInfo& option : definition.options()) {
    sound = sound && variant.choice(option).name == option.choices.front().name &&
            variant.with(option.name + '=' + option.choices.back().name).size().pits > 0;
  }
  Game game(variant);
  for (int turn = 0; turn < 20 && !game.is_over(); ++turn) {
    const Board board = game.position().board();
    const Side side = board.mover();
    const Move move = game.legal_moves().back();
    int seeds = board.at(Place::own_store()) + board.at(Place::opponent_store());
    for (const Place pit : board.all_pits()) {
      seeds += game.position().at(Spot(pit, side));
    }
    sound = sound && seeds == board.total_seeds() &&
            game.playable(side).contains(Place::own(move.pit(side))) &&
            !game.why_not({side, move.pit(side)}) && !game.preview(move).empty();
    game.play(move);
  }
  const Record read = read_records(to_string(Record(game)), Catalog().add(definition)).front();
  return sound && read.game().position() == game.position() &&
         variant.position(to_string(game.position())) == game.position();
}

void show_games(const Catalog& catalog) {
  for (const char* const name : {"kalah:lone-seed=banked", "awari", "congkak:tie=south",
                                 "sungka:tie=south", "avalanche", "mangala", "togyzqumalaq",
                                 "bestemshe", "ayoayo", "bao:store=on", "chennemane", "mixture"}) {
    Game game(catalog.variant(name));
    const std::uint64_t leaves = perft(game, 3);
    play_out(game);
    const Traits traits = game.variant().traits();
    const auto next =
        game.variant().next_round(game.position(), game.start().turn(), game.start().turn());
    std::cout << game.variant().name() << ' ' << leaves << ' ' << to_string(game.moves()) << ' '
              << to_string(game.position()) << ' '
              << static_cast<int>(game.winner().value_or(Winner::draw)) << traits.sows_store
              << traits.opens_together << traits.has_rounds << static_cast<int>(traits.closure)
              << ' ' << (next ? to_string(*next) : "-") << '\n';
  }
}

void show_a_move(const Catalog& catalog) {
  Game game(catalog.variant("kalah"));
  game.play("E, a");
  game.play(Move(Side::south, 0));
  const Summary move = summarise(game.events_of(3), Side::south);
  const auto [pit, seeds] = move.lifted.front();
  std::cout << label_of(pit, game.variant()) << seeds << ' ' << move.drops << ' ' << move.stored
            << ' ' << move.seeds_captured() << ' ' << move.earned_move << move.refused
            << move.cut_short;
  for (const Event& event : game.events_of(3)) {
    if (event.kind == Event::Kind::capture || event.kind == Event::Kind::drop) {
      std::cout << ' ' << name_of(event.side) << label_of(event.spot, game.variant()) << event.seeds
                << event.why.empty() << event.tick;
    }
  }
  game.undo();
  std::cout << ' ' << to_string(game.undone(), " ") << game.redo() << ' '
            << to_string(game.position_after(1)) << ' ' << listed_moves(game).back().label()
            << listed_moves(game).back().gain << '\n';
  try {
    game.play("Z");
  } catch (const InputError&) {
    std::cout << "refused\n";
  }
}

void show_a_board() {
  Board board(3);
  board.add(Place::own(0), 2);
  board.add(Place::opponent(2), 3);
  board.add(Place::opponent_store(), 4);
  board.close(Place::own(1));
  board.add(Place::own_store(), board.take(board.holding(3)));
  const Position position(board.turned());
  std::cout << to_string(position) << ' ' << board.lead() << board.seeds_in(board.all_pits())
            << board.before(Place::own(0)).pit() << board.closed().size()
            << board.run_ending_at(Place::own(0), board.filled()).size()
            << position.is_closed(*pit_of('B')) << position.store(Side::north)
            << (parse_position(to_string(position), 3) == position) << pit_of('m').has_value()
            << '\n';
}

void show_a_record(const Catalog& catalog) {
  Record record = read_records("[South \"Ama\"] 1. F { good } b (1... a) 2. B 0-1", catalog).at(0);
  std::cout << record.variant.name() << ' ' << record.tag("South") << ' ' << record.comments.at(1)
            << ' ' << to_string(record.moves) << (record.declared_winner() == Winner::north)
            << record.warnings.size() << '\n';
  record.moves.pop_back();
  record.tags = {{"Event", "Final"}};
  record.declare(Winner::draw, "agreement");
  const Record again = read_records(to_string(record), catalog).at(0);
  std::cout << again.tag("Event") << again.tag("Termination") << to_string(again.moves) << '\n';
}

void show_a_lesson(const Variant& variant) {
  const Exercise& exercise = variant.about().lessons.front().exercises.front();
  Game game = set_up(variant, exercise);
  const Side side = learner(game);
  game.play(move_for(game, exercise, {learner(game), 0}));
  std::cout << reached(exercise.goal, game, side) << '\n';
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  Catalog catalog = standard_catalog();
  catalog.add(ayoayo()).add(pallanguzhi()).add(stock_mixture());
#ifdef WINDOW
  if (argc > 1 && std::string_view(argv[1]) == "window") {
    return run_gui(catalog, argc - 1, argv + 1);
  }
#endif
  if (argc > 1) {
    return run_cli(catalog, argc, argv);
  }
  for (const Definition& definition : catalog.definitions()) {
    if (!behaves(definition)) {
      std::cout << definition.about().name << " misbehaves\n";
    }
  }
  check_conformance(ayoayo());
  check_conformance(catalog.variant("pallanguzhi"), 5);
  check_conformance(catalog.variant("mixture"));
  std::cout << catalog.assumed_variant().name() << ' ' << catalog.definitions().back().about().title
            << ' ' << catalog.variant("ayoayo").about().title << '\n';
  show_games(catalog);
  show_a_move(catalog);
  show_a_board();
  show_a_record(catalog);
  show_a_lesson(catalog.variant("ayo"));
}
