#include "play/controller.hpp"

#include <algorithm>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>
#include <mancala/board/notation.hpp>

#include "match/narration.hpp"
#include "platform/clock.hpp"
#include "platform/log.hpp"
#include "play/setup.hpp"
#include "play/walk_home.hpp"
#include "players/make_player.hpp"
#include "resources/awake.hpp"
#include "text/text.hpp"

namespace mancala::app {
namespace {

constexpr Limits advice{.time = Milliseconds(400)};
constexpr Milliseconds most_unsaved_time{2000};

}  // namespace

Controller::Controller(Profile& profile, Match match, std::uint64_t seed)
    : profile_(&profile), match_(std::move(match)), random_(seed) {}

std::unique_ptr<Controller> Controller::begin(Profile& profile, Match match, std::uint64_t seed) {
  std::unique_ptr<Controller> controller(new Controller(profile, match, seed));
  for (const Side side : sides) {
    controller->seat(side);
    if (match.has_person()) {
      profile.trust(match.players[side]);
    }
  }
  controller->replace(std::move(match));
  return controller;
}

std::unique_ptr<Controller> Controller::resume(Profile& profile, const SavedMatch& saved) {
  std::unique_ptr<Controller> controller(new Controller(profile, saved.match, any_seed()));
  controller->take_up(saved.match);
  if (const auto& own = profile.autosave().own(); !own || own->file != saved.file) {
    profile.autosave().begin(controller->match_, saved.file);
  }
  return controller;
}

void Controller::seat(Side side) {
  const PlayerSpec& spec = match_.players[side];
  computers_[side] = spec.is_person() ? nullptr
                                      : player_maker(spec, match_.variant(), profile_->folders(),
                                                     profile_->roster())(match_.variant());
}

/// A saved match must open even where its engine or its evaluation is no longer to be had.
void Controller::take_up(const Match& saved) {
  thought_ = {};
  match_ = saved;
  advisers_.reset();
  is_saved_match_ = true;
  profile_->distrust_strangers(match_);
  for (const Side side : sides) {
    try {
      seat(side);
    } catch (const InputError& error) {
      profile_->notify(
          wording::paragraph({support::as_sentence(error.what()), tr("Hard takes its place.")}));
      match_.players[side] = {PlayerSpec::Kind::hard};
      seat(side);
    }
  }
  start_game();
  if (match_.held) {
    pending_.add(*match_.held, Turn::both);
  }
}

void Controller::start_game() {
  pending_ = {};
  for (const Side side : sides) {
    seeds_[side] = random_.next();
    if (computers_[side]) {
      computers_[side]->new_game(seeds_[side]);
    }
  }
}

std::optional<Side> Controller::chooser() const {
  if (match_.round_is_over()) {
    return std::nullopt;
  }
  if (game().position().turn() != Turn::both) {
    return game().position().board().mover();
  }
  const Side first = computers_.south && !computers_.north ? Side::north : Side::south;
  return pending_.has_chosen(first) ? other(first) : first;
}

std::optional<Side> Controller::thinker() const {
  for (const Side side : sides) {
    if (computers_[side] && !pending_.has_chosen(side) && !match_.round_is_over() &&
        includes(game().position().turn(), side)) {
      return side;
    }
  }
  return std::nullopt;
}

int Controller::length_of_run() const {
  const auto moves = game().moves();
  const auto side = thinker();
  const auto first = std::ranges::find_if(moves.rbegin(), moves.rend(), [&](Move move) {
    return !side || move.turn() != turn_of(*side);
  });
  return static_cast<int>(first - moves.rbegin());
}

bool Controller::awaits_person() const {
  const auto side = chooser();
  return side && !computers_[*side];
}

bool Controller::choice_is_secret() const {
  return game().position().turn() == Turn::both && !computers_.south && !computers_.north;
}

bool Controller::choose(Pick choice) {
  const auto side = chooser();
  if (!side || computers_[*side]) {
    throw InputError(side ? tr("it is not your turn") : tr("the game is over"));
  }
  if (const auto reason =
          choice.side() == *side ? game().why_not(choice) : tr("it is not your turn")) {
    throw InputError(*reason);
  }
  return accept(choice);
}

bool Controller::can_arrange(Side side) const {
  // The computer may have moved first, and will move again from the new start.
  return game().variant().traits().may_be_arranged && !computers_[side] && !is_under_way() &&
         !match_.round_is_over();
}

void Controller::arrange(Side side, std::span<const int> counts) {
  const Position start = match_.variant().arranged(game().start(), side, counts);
  if (!can_arrange(side)) {
    throw InputError(tr("seeds may be set out only by a person, before their first move"));
  }
  Game arranged(match_.variant(), start);
  if (arranged.is_over()) {
    throw InputError(tr("set out like that, the game would be over at once"));
  }
  thought_ = {};
  match_.game() = std::move(arranged);
  changed();
}

bool Controller::accept(Pick choice) {
  if (match_.clock) {
    match_.clock->left[choice.side()] += match_.clock->control.increment;
  }
  const auto whole = pending_.add(choice, game().position().turn());
  if (!whole) {
    save();
    return false;
  }
  const Move move = *whole;
  // To play the move that was undone is to redo it, and keeps what is written about the rest.
  const bool is_annotated = match_.games.size() == 1 && match_.has_notes_on_undone_moves();
  if (is_annotated && game().undone().front() == move) {
    match_.game().redo();
  } else {
    if (is_annotated) {
      match_.set_undone_moves_aside();
    }
    match_.game().play(move);
  }
  log::debug("played " + to_string(move) + " to reach " + to_string(game().position()));
  changed();
  return true;
}

void Controller::start_thinking() {
  if (const auto side = thinker(); side && !thought_.is_pending()) {
    thinking_ = {};
    thought_ = Task<Thought>([computer = computers_[*side].get(), game = game(), side = *side,
                              clock = match_.clock](const std::stop_token& stop) {
      const Prompt prompt{game, side, clock, stop};
      computer->get_ready(prompt);
      if (!clock) {
        return Thought{computer->choose(prompt), {}};
      }
      const engine::AwakeStopwatch thinking;
      return Thought{computer->choose(prompt),
                     std::chrono::round<Milliseconds>(thinking.elapsed())};
    });
  }
}

bool Controller::finish_thinking() {
  start_thinking();
  const auto side = thinker();
  if (!side || !thought_.is_pending()) {
    return false;
  }
  try {
    const auto [choice, time] = thought_.take();
    return take_thought(choice.move, time);
  } catch (const Forfeit& forfeit) {
    declare(*side, std::string("forfeit: ") + forfeit.what());
    return false;
  }
}

bool Controller::take_thought(Move choice, Milliseconds time) {
  const Side side = thinker().value();
  if (const auto fault = choice.turn() == turn_of(side) ? game().why_not(choice.pick())
                                                        : "it is the other side's") {
    declare(side, "forfeit: an illegal move: " + *fault);
    return false;
  }
  return spend(side, time) && accept(choice.pick());
}

void Controller::go_on_with(const Match& later) {
  take_up(later);
  save();
}

std::optional<Clock> Controller::clock() const {
  std::optional<Clock> shown = match_.clock;
  if (const auto side = thinker(); shown && side && thought_.is_pending() && !has_thought()) {
    shown->spend(*side, std::chrono::round<Milliseconds>(thinking_.elapsed()));
  }
  return shown;
}

bool Controller::pass_time(Milliseconds time) {
  if (!match_.clock || !awaits_person()) {
    return true;
  }
  if (!spend(*chooser(), time)) {
    return false;
  }
  unsaved_time_ += time;
  if (unsaved_time_ >= most_unsaved_time) {
    save();
  }
  return true;
}

bool Controller::spend(Side side, Milliseconds time) {
  if (!match_.clock || match_.clock->spend(side, time)) {
    return true;
  }
  thought_ = {};
  declare(side, std::string(on_time));
  return false;
}

std::shared_ptr<Engine> Controller::adviser() const {
  if (!allows_help()) {
    throw InputError(tr("there is no help in a game with clocks"));
  }
  if (!advisers_) {
    advisers_.emplace(match_.variant(), profile_->folders().equipment(match_.variant()));
  }
  auto twin = std::make_shared<Engine>(advisers_->twin());
  twin->new_game(any_seed());
  return twin;
}

Task<Pick> Controller::hint() const {
  return Task<Pick>([game = game(), side = chooser().value_or(Side::south),
                     twin = adviser()](const std::stop_token& stop) {
    return twin->pick(twin->analyse(game, advice, {.all_moves = false, .stop = stop}), side)
        .move.pick();
  });
}

Task<MoveValues> Controller::move_values() const {
  return Task<MoveValues>([game = game(), side = chooser().value_or(Side::south),
                           twin = adviser()](const std::stop_token& stop) {
    return values_in(twin->analyse(game, advice, {.stop = stop}), side, game.variant());
  });
}

bool Controller::is_persons(Turn turn) const {
  return std::ranges::any_of(sides,
                             [&](Side side) { return includes(turn, side) && !computers_[side]; });
}

bool Controller::can_undo() const {
  return !match_.clock && is_under_way();
}

bool Controller::is_under_way() const {
  return match_.declared || (choice_is_secret() && pending_.held()) ||
         std::ranges::any_of(game().moves(), [&](Move move) { return is_persons(move.turn()); });
}

bool Controller::can_redo() const {
  return !match_.declared && !game().undone().empty();
}

void Controller::undo() {
  if (!can_undo()) {
    return;
  }
  thought_ = {};
  if (match_.declared) {
    match_.declared.reset();
    start_game();
  } else if (!choice_is_secret() || !pending_.held()) {
    while (match_.game().undo() && !is_persons(game().position().turn())) {
    }
  }
  changed();
}

void Controller::redo() {
  if (!can_redo()) {
    return;
  }
  thought_ = {};
  while (match_.game().redo() && !is_persons(game().position().turn())) {
  }
  changed();
}

Side Controller::resigner() const {
  const Side side = chooser().value_or(Side::south);
  return computers_[side] ? other(side) : side;
}

void Controller::resign(std::optional<Side> side) {
  if (chooser() && match_.has_person()) {
    thought_ = {};
    declare(side.value_or(resigner()), std::string(by_resignation));
  }
}

std::vector<Pick> Controller::walk_home() const {
  return awaits_person() ? app::walk_home(game()) : std::vector<Pick>();
}

void Controller::finish_game() {
  const std::vector<Pick> moves = walk_home();
  if (moves.empty()) {
    throw InputError(tr("there is still a game to play"));
  }
  for (const Pick move : moves) {
    accept(move);
  }
}

bool Controller::is_short_of_time(Side side) const {
  const auto now = clock();
  return now && !match_.round_is_over() &&
         now->left[side] < std::clamp<Milliseconds>(now->control.base / 5, Milliseconds(0),
                                                    std::chrono::seconds(30));
}

void Controller::move_up() {
  if (const auto harder = match_.harder_opponent()) {
    Match next = match_.rematch();
    next.earlier = {};
    const Side side = computers_.south ? Side::south : Side::north;
    next.players[side] = *harder;
    remember_opponent(profile_->settings(), next.variant(), *harder);
    match_ = next;
    seat(side);
    replace(std::move(next));
  }
}

void Controller::declare(Side loser, std::string reason) {
  match_.declared = Declared{win_for(other(loser)), std::move(reason)};
  changed();
}

void Controller::play_on() {
  if (const auto start = match_.next_round()) {
    match_.games.emplace_back(Variant(match_.variant()), *start);
    match_.clock = match_.fresh_clock();
    start_game();
    changed();
  } else if (match_.winner()) {
    replace(match_.rematch());
  }
}

void Controller::start_afresh() {
  Deal deal = match_.deal;
  if (deal.shuffle) {
    deal.shuffle = any_seed();
  }
  Match next = Match::dealt(match_.variant(), Side::south, deal, match_.players, match_.rounds);
  next.format = match_.format;
  next.clock = match_.fresh_clock();
  replace(std::move(next));
}

void Controller::start_from(const Position& position) {
  replace({Game(match_.variant(), position), match_.players, match_.rounds});
}

void Controller::replace(Match match) {
  thought_ = {};
  record_file_ = {};
  match_ = std::move(match);
  match_.tags.emplace(tr("Date"), local_time(now(), "%Y.%m.%d"));
  start_game();
  is_saved_match_ = false;
  // A match that is over before anyone has moved is no result of theirs.
  if (!match_.winner()) {
    changed();
  }
}

void Controller::changed() {
  pending_ = {};
  match_.drop_choices();
  save();
}

void Controller::save() {
  unsaved_time_ = {};
  match_.held = pending_.held();
  if (!match_.has_person()) {
    return;
  }
  if (std::exchange(is_saved_match_, true)) {
    profile_->autosave().save(match_);
  } else {
    profile_->autosave().begin(match_);
  }
}

void Controller::resolve_conflict(std::optional<std::size_t> rival) {
  profile_->autosave().resolve(rival);
  if (const auto& own = profile_->autosave().own(); rival && own) {
    take_up(own->match);
  }
}

}  // namespace mancala::app
