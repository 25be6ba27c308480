import pickle
from dataclasses import asdict
from functools import partial
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import mancala


def first_move(game):
    return game.legal_moves[0]


def test_a_match_has_the_statistics_of_the_command(command):
    theirs = command("match kalah level:3 medium --games 60 --seed 7")
    ours = asdict(mancala.match("kalah", "level:3", "medium", games=60, seed=7, jobs=2))
    shared = ours.keys() & theirs.keys() - {"players"}
    assert len(shared) == 22 and {key: ours[key] for key in shared} == {key: theirs[key] for key in shared}


def test_a_tournament_has_its_ratings_and_suits_pandas(command):
    theirs = command("tournament oware easy medium level:4 --games 20")
    ours = mancala.tournament("oware", ["easy", "medium", "level:4"], games=20)
    table = pd.DataFrame(ours.players)
    pd.testing.assert_frame_equal(table, pd.DataFrame(theirs["players"])[table.columns], atol=0.011)
    assert pd.DataFrame(ours.cross_table).loc["level:4", "easy"] == theirs["cross_table"][0][2]
    assert list(pd.DataFrame(ours.pairings).games) == [20, 20, 20]
    assert len(pd.DataFrame(ours.pairings[0].results)) == 20


@pytest.mark.parametrize("variant", ["congkak", "bao", "togyzqumalaq", "kalah:pie=turn"])
def test_a_function_plays_any_game(variant):
    result = mancala.match(variant, first_move, "easy", games=6, opening=0)
    assert (result.games, result.forfeits) == (6, 0)
    assert [record.winner for record in result.records()] == [game.winner for game in result.results]


def test_an_exception_comes_back_with_its_traceback():
    def broken(game):
        raise mancala.InputError("mine")

    with pytest.raises(mancala.InputError, match="mine") as caught:
        mancala.match("kalah", broken, "easy", jobs=2)
    assert caught.traceback[-1].name == "broken"


@pytest.mark.parametrize(("answer", "reason"), [("Z", "Z"), (None, "not a string"), ("\ud800", "ud800")])
def test_an_illegal_move_forfeits_with_the_reason(answer, reason):
    with pytest.warns(UserWarning, match=f"<lambda> lost game 0 by .*{reason}"):
        result = mancala.match("kalah", lambda game: answer, "easy", games=2)
    assert (result.forfeits, result.score) == (2, 0)
    assert [record.winner for record in result.records()] == ["north", "south"]


def test_pickled_shards_merge_into_the_result_of_one_run(game_file):
    whole = mancala.match(game_file, first_move, "medium", games=30)
    shards = pickle.dumps(mancala.shards(game_file, first_move, "medium", 4, games=30))
    game_file.unlink()
    results = [pickle.loads(pickle.dumps(shard.play())) for shard in pickle.loads(shards)]
    assert mancala.merge(reversed(results)) == whole
    with pytest.raises(mancala.InputError, match="twice"):
        mancala.merge([*results, results[0]])
    with pytest.raises(mancala.InputError, match="one match"):
        mancala.merge([results[1], mancala.match("oware", "easy", "easy", games=2)])


@pytest.mark.parametrize(
    ("players", "terms", "cause"),
    [
        (["easy", "meduim"], {}, "medium"),
        (["easy", "easy"], {}, "two players are called"),
        (["easy", 3], {}, "a function"),
        (["easy", "medium"], {"games": 0}, "games"),
        (["easy", "uci:no-such-engine"], {}, "cannot run the engine"),
        (["easy", "medium"], {"on_error": "skip"}, "forfeit"),
        (["easy", "medium"], {"move_ms": 0}, "move_ms"),
        (["easy", "medium"], {"clock": "soon"}, "clock"),
        (["easy", "medium"], {"sprt": (0, 10)}, "two players"),
        (["easy", "medium"], {"sprt": (10, 0)}, "the smaller first"),
        (["easy", "medium"], {"openings": ["CC"]}, "empty"),
        (["easy", "medium"], {"resume": True}, "file of records"),
    ],
)
def test_a_wrong_entry_names_its_cause(players, terms, cause):
    with pytest.raises(mancala.InputError, match=cause):
        mancala.tournament("kalah", players, **terms)


def nth_move(place):
    return lambda game: game.legal_moves[place]


def holder(config):
    return lambda game: game.legal_moves[config["net"].places[0]]


class Picker:
    def __init__(self, weights):
        self.weights = np.array(weights)

    def __call__(self, game):
        return game.legal_moves[self.weights[0]]


@pytest.mark.parametrize(
    "make",
    [
        nth_move,
        lambda place: Picker([place]),
        lambda place: holder({"net": SimpleNamespace(places=[place])}),
        lambda place: partial(lambda game, place: game.legal_moves[place], place=place),
        lambda place: (lambda game: min(game.legal_moves)) if place else (lambda game: max(game.legal_moves)),
    ],
)
def test_merge_tells_bots_of_one_name_apart(make):
    def shard(index, place):
        return mancala.shards("kalah", make(place), "easy", 2, games=4)[index].play()

    assert mancala.merge([shard(0, 0), shard(1, 0)]).games == 4
    with pytest.raises(mancala.InputError, match="other code or settings"):
        mancala.merge([shard(0, 0), shard(1, -1)])


def test_merge_wants_every_shard_unless_it_is_told():
    results = [shard.play() for shard in mancala.shards("kalah", "easy", "medium", 3, games=12)]
    with pytest.raises(mancala.InputError, match="4 of the 12"):
        mancala.merge(results[1:])
    assert mancala.merge([mancala.merge(results[1:], partial=True), results[0]]).games == 12


def test_games_that_are_cut_off_are_counted():
    assert mancala.match("oware", "easy", "easy", games=4, max_moves=9).cut_off == 4


@pytest.mark.parametrize("opening", [0, 2])
def test_matches_and_batches_start_from_a_games_position(opening):
    start = mancala.Game("oware", "3-3-3-3-3-3-3-3-3-3-3-3-10-2-N", "a B")
    result = mancala.tournament(start, ["easy", "medium"], games=4, opening=opening).pairings[0]
    games = [record.game for record in result.records()] + [mancala.Batch(start, 1, opening=opening).game(0)]
    for game in games:
        while len(game.moves) > 2:
            game.undo()
        assert game.position == start.position


def test_numpy_integers_are_numbers():
    seed, games = np.arange(3, 5)
    plain = mancala.match("kalah", "easy", "hard", seed=3, games=4, nodes=4)
    assert mancala.match("kalah", "easy", "hard", seed=seed, games=games, nodes=games) == plain
    assert len(mancala.shards("kalah", "easy", "easy", games)) == len(
        mancala.Batch("kalah", games, seed=seed)
    )
    assert mancala.best_move(mancala.Game("kalah"), nodes=games, seed=seed)
