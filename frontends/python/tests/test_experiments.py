"""What the command line has, and games from text."""

import pickle
import random
import sys
from dataclasses import asdict

import numpy as np
import pytest

import mancala


def test_an_outside_engine_plays_as_it_does_for_the_command(project, command, tmp_path):
    engine = tmp_path / "engine"
    engine.write_text(f"#!/bin/sh\nexec {sys.executable} '{project}/docs/examples/bot.py'\n")
    engine.chmod(0o755)
    theirs = command(f"match oware uci:{engine} medium --games 6")
    ours = mancala.match("oware", f"uci:{engine}", "medium", games=6)
    assert (list(ours.players), ours.mean_margin) == (theirs["players"], theirs["mean_margin"])


def test_openings_come_from_a_file_or_a_list_and_travel_with_a_shard(command, tmp_path):
    lines = ["C F", "1-2-3-4-5-6-1-2-3-4-5-6-3-3-N"]
    (file := tmp_path / "book.txt").write_text("\r\n".join(lines), encoding="utf-8-sig")
    theirs = command(f"match kalah medium easy --games 4 --openings {file}")
    shards = pickle.dumps(mancala.shards("kalah", "medium", "easy", 2, games=4, openings=file))
    file.unlink()
    merged = mancala.merge(map(mancala.Shard.play, pickle.loads(shards)))
    book = [lines[0], mancala.Game("kalah", lines[1])]
    assert merged == mancala.match("kalah", "medium", "easy", games=4, openings=book)
    assert merged.mean_margin == theirs["mean_margin"]
    assert [lines[1] in str(record) for record in merged.records()] == [False, False, True, True]
    with pytest.warns(UserWarning, match="used again"):
        cut = mancala.match("kalah", "easy", "easy", games=20, openings=book[:1], opening=1)
    assert {game.moves[0] for game in cut.results} == {"C"}
    assert len({game.moves[:3] for game in cut.results}) > 1


def test_an_sprt_stops_where_the_commands_does(command):
    theirs = command("match kalah medium easy --sprt 0,20")
    ours = mancala.match("kalah", "medium", "easy", sprt=(0, 20))
    assert (ours.games, asdict(ours.sprt)) == (theirs["games"], theirs["sprt"])
    assert ours.sprt.accepted == "H1"
    with pytest.raises(mancala.InputError, match="cannot be divided"):
        mancala.shards("kalah", "medium", "easy", 2, sprt=(0, 20))


def test_a_run_that_is_broken_off_is_resumed_and_the_command_reads_it(command, tmp_path):
    def chancy(game):
        return random.choice(game.legal_moves)

    def interrupt(share):
        if share > 0.5:
            raise KeyboardInterrupt

    def run(**keywords):
        return mancala.tournament("kalah", [chancy, "easy", "medium"], games=6, **keywords)

    file = tmp_path / "class.ogn"
    with pytest.raises(KeyboardInterrupt):
        run(records=file, progress=interrupt)
    assert len(mancala.read_records(file)) == 10
    with pytest.raises(mancala.InputError, match="add resume=True"):
        run(records=file)
    with pytest.raises(mancala.InputError, match="move-ms=500"):
        run(records=file, resume=True, move_ms=500)
    resumed, whole = run(records=file, resume=True), run()
    assert resumed == whole and resumed.pairings[0].results == whole.pairings[0].results
    assert [each["elo"] for each in command(f"standings {file}")["ranking"]] == [
        each.elo for each in whole.players
    ]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [("hard:nodes=200", "easy"), (lambda game: game.legal_moves[0], lambda game: game.legal_moves[-1])],
)
def test_another_player_of_the_same_name_does_not_resume_a_run(earlier, later, tmp_path):
    def run(player):
        return mancala.tournament("kalah", {"a": player, "b": "easy"}, games=2, records=file, resume=True)

    file = tmp_path / "games.ogn"
    assert run(earlier) == run(earlier)
    with pytest.raises(mancala.InputError, match="a had other code or settings"):
        run(later)


def test_data_that_only_an_inner_function_names_is_part_of_a_bot(tmp_path):
    def run(sign):
        bot = eval("lambda game: max(game.legal_moves, key=lambda move: SIGN * ord(move))", {"SIGN": sign})
        mancala.match("kalah", bot, "easy", games=2, records=tmp_path / "games.ogn", resume=True)

    run(1)
    with pytest.raises(mancala.InputError, match="other code or settings"):
        run(-1)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"samples": "x"}, "no keyword 'samples'.*move_ms"),
        ({"on_error": None}, "on_error.*None"),
        ({"openings": ["A", "A A"]}, "opening 'A A'"),
    ],
)
def test_a_wrong_term_names_its_cause(keywords, cause):
    with pytest.raises((mancala.InputError, TypeError), match=cause):
        mancala.match("oware", "easy", "easy", games=2, **keywords)


def test_advice_names_keywords_and_not_flags():
    with pytest.raises(mancala.InputError, match="say which with variant="):
        mancala.parse_records("C F a *")
    assert mancala.match("kalah", "easy", "easy", games=2, clock=10).forfeits == 0


def test_records_from_another_position_are_not_resumed(tmp_path):
    file = tmp_path / "games.ogn"
    mancala.match(mancala.Game("oware", moves="A"), "easy", "easy", games=2, records=file)
    with pytest.raises(mancala.InputError, match="cannot be resumed"):
        mancala.match(mancala.Game("oware", moves="B"), "easy", "easy", games=2, records=file, resume=True)


@pytest.mark.parametrize(
    "bot",
    [
        lambda game: random.choice(game.legal_moves),
        lambda game: np.random.choice(np.flatnonzero(game.mask)),
        lambda game: random.Random(game.seed).choice(game.legal_moves),
    ],
)
def test_a_random_bot_repeats_wherever_it_runs_and_leaves_our_chance_alone(bot):
    def games(**terms):
        return [game.moves for game in mancala.match("bao", bot, bot, games=4, opening=0, **terms).results]

    random.seed(5), np.random.seed(5)
    first = games()
    assert (random.random(), np.random.rand()) == (random.Random(5).random(), np.random.RandomState(5).rand())
    assert first == games(jobs=2) == games(on_error="forfeit", jobs=2) != games(seed=2)
    assert len(set(first)) == 4


def test_solve_takes_a_limit_on_memory():
    assert mancala.solve(mancala.Game("kalah:seeds=3"), memory=16).south_margin == 2
    with pytest.raises(mancala.InputError, match="memory"):
        mancala.solve(mancala.Game("kalah:seeds=3"), memory=1)


def test_a_sweep_needs_no_files_and_each_result_names_its_rules():
    texts = [f'name = "mine"\nbase = "oware"\nChainCapture.counts = [{count}]' for count in (2, 3, 4)]
    games = [pickle.loads(pickle.dumps(mancala.define(text))) for text in texts]
    results = [mancala.match(game, "easy", "medium", games=2) for game in games]
    assert [result.rules for result in results] == [game.key for game in games]
    assert len({result.rules for result in results}) == 3
    assert mancala.parse_records(str(results[2].records()[0]))[0].game.rules == games[2].rules
    assert mancala.define("\ufeff" + texts[0].replace("\n", "\r\n")) == games[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('name = "mine"\nbase = "kalah"\nsedes = 3', "line 3.*seeds"),
        ('name = "kalah"\nbase = "kalah"\nseeds = 3', "give it its own"),
        ("#" * 100_000, "65536|64"),
        (None, "text of a game file"),
    ],
)
def test_a_wrong_definition_names_its_cause(text, cause):
    with pytest.raises(mancala.InputError, match=cause):
        mancala.define(text)


def test_survey_and_check_are_those_of_the_command(command):
    [theirs] = command("survey kalah:pits=3 --games 10")
    ours = asdict(mancala.survey("kalah:pits=3", games=10))
    assert ours.pop("key") == mancala.Game("kalah:pits=3").key and ours == theirs
    assert any(rule.startswith("ChainCapture") for rule in mancala.check("oware:pits=3"))
