"""Bots that cannot be trusted to finish."""

import ctypes
import os
import random
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pandas as pd
import pytest

import mancala


def sound(game):
    return random.choice(game.legal_moves)


def loops(game):
    while True:
        pass


def raises(game):
    return 1 / 0


def exits(game):
    sys.exit(3)


def vanishes(game):
    os._exit(4)


def crashes(game):
    ctypes.string_at(0)


def prints(game):
    print("thinking")
    return game.legal_moves[0]


def writes(game):
    os.write(1, b"thinking")
    return game.legal_moves[0]


def reads(game):
    return input()


def children():
    ours = f"PPid:\t{os.getpid()}\n"
    found = set()
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            found |= {status} if ours in status.read_text() else set()
    return found


@pytest.mark.parametrize(
    ("bot", "reason", "is_traced"),
    [
        (loops, "out of time", True),
        (raises, "ZeroDivisionError", True),
        (exits, "SystemExit: 3", True),
        (vanishes, "exited with code 4", False),
        (crashes, "Segmentation fault", True),
        (prints, "printed", True),
        (writes, "printed 'thinking'", False),
        (reads, "EOFError", True),
    ],
)
def test_a_faulty_bot_loses_its_games_and_harms_no_other(bot, reason, is_traced, capfd):
    before = children()
    move_ms = 300 if bot is loops else 5000
    table = mancala.tournament(
        "kalah", [sound, bot, "medium"], games=2, move_ms=move_ms, on_error="forfeit", jobs=2
    )
    last = table.players[-1]
    assert (last.player, last.forfeits, last.score) == (bot.__name__, 4, 0) and reason in last.reason
    assert (f"in {bot.__name__}" in last.traceback) == is_traced and "_bots.py" not in last.traceback
    assert list(pd.DataFrame(table.forfeits).games) == [4]
    assert f"forfeited 4 games: {last.reason}" in str(table) and "Forfeits" in str(table)
    assert table.pairings[1].results == mancala.match("kalah", sound, "medium", games=2).results
    assert capfd.readouterr() == ("", "") and children() == before


def test_a_bot_loses_only_the_games_in_which_it_fails():
    def sometimes(game):
        print("for the author", file=sys.stderr)
        return game.legal_moves[0] if game.side == "south" else os.abort()

    result = mancala.match("kalah", sometimes, "easy", games=6, on_error="forfeit")
    assert [game.forfeit for game in result.results] == [False, True] * 3
    assert "for the author" in result.results[1].traceback


def test_a_class_hands_in_files(tmp_path):
    for name, text in {
        "ama": "from helper import LAST\r\ndef choose(game):\r\n    return game.legal_moves[LAST]\r\n",
        "typo": "def choose(game)\n",
        "other": "def move(game): pass\n",
        "vandal": "import mancala, random\nmancala.Game = random.choice = None\ndef choose(_): return 99\n",
    }.items():
        (tmp_path / f"{name}.py").write_text(text, encoding="utf-8-sig")
    files = sorted(tmp_path.glob("*.py"))
    (tmp_path / "helper.py").write_text("LAST = -1")
    table = mancala.tournament("oware", [*files, sound], games=2, on_error="forfeit")
    rows = {row.player: row for row in table.players}
    assert rows["ama"].forfeits == rows["sound"].forfeits == 0
    assert "SyntaxError" in rows["typo"].reason and "def choose(game)" in rows["typo"].traceback
    assert "no function named choose" in rows["other"].reason
    assert "action 99 is not legal" in rows["vandal"].reason
    with pytest.raises(SyntaxError, match="typo.py"):
        mancala.match("oware", str(tmp_path / "typo.py"), "easy")


def test_with_a_time_alone_errors_are_still_raised_and_printing_is_free(capfd):
    with pytest.raises(ZeroDivisionError) as caught:
        mancala.match("kalah", raises, "easy", move_ms=5000)
    assert "1 / 0" in str(caught.value.__cause__)
    with pytest.raises(RuntimeError, match="vanishes: the bot exited with code 4"):
        mancala.match("kalah", vanishes, "easy", clock="5+1")
    assert mancala.match("kalah", prints, "easy", games=2, move_ms=5000).forfeits == 0
    assert "thinking" in capfd.readouterr().out


def test_a_bot_sees_its_clock_run_out():
    def slow(game):
        assert game.time_left_ms <= 200
        time.sleep(0.08)
        return game.legal_moves[0]

    with pytest.warns(UserWarning, match="slow lost game 0 by forfeit: out of time"):
        assert mancala.match("oware", slow, "easy", games=1, clock="0.2").losses == 1


def test_ctrl_c_stops_a_run_and_its_bots(press_ctrl_c_soon):
    before = children()
    press_ctrl_c_soon()
    with pytest.raises(KeyboardInterrupt):
        mancala.tournament("kalah", [loops, sound, "easy"], on_error="forfeit", jobs=2)
    assert children() == before


@pytest.mark.parametrize("variant", ["congkak", "bao", "togyzqumalaq", "kalah:pie=turn", "moruba", "weg"])
def test_a_bot_in_a_process_sees_the_same_games(variant):
    def games(**terms):
        return mancala.match(variant, sound, "easy", games=2, opening=0, max_moves=100, **terms).results

    assert games(on_error="forfeit") == games()


def test_a_thread_that_a_bot_leaves_running_waits_for_its_turn(tmp_path):
    ticks = tmp_path / "ticks"

    def tick():
        with ticks.open("ab", buffering=0) as file:
            while file.write(b"."):
                time.sleep(0.001)

    def busy(game):
        threading.Thread(target=tick).start()
        time.sleep(0.02)
        return game.legal_moves[0]

    def watchful(game):
        time.sleep(0.05)
        before = ticks.stat().st_size
        time.sleep(0.05)
        assert ticks.stat().st_size == before > 0
        return game.legal_moves[0]

    assert mancala.match("oware", busy, watchful, games=1, opening=0, max_moves=4, move_ms=5000).cut_off == 1


def test_no_other_file_hides_what_a_bot_imports(tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "utils.py").write_text("")
    (tmp_path / "class/utils.py").write_text("FIRST = 0")
    (tmp_path / "class/colorsys.py").write_text("")
    (tmp_path / "class/ann.py").write_text(
        "from colorsys import rgb_to_hsv\nfrom utils import FIRST\n"
        "choose = lambda game: game.legal_moves[FIRST]"
    )
    (tmp_path / "run.py").write_text(
        "import utils, mancala\nmancala.match('kalah', 'class/ann.py', 'easy', games=2)"
    )
    assert subprocess.run([sys.executable, "run.py"], cwd=tmp_path).returncode == 0


def test_a_file_is_read_once_and_draws_the_same_chance_as_it_loads(tmp_path):
    file = tmp_path / "caf\udce9.py"
    file.write_text(
        "import random\norder = random.sample('abcdef', 6)\n"
        "choose = lambda game: min(game.legal_moves, key=lambda move: order.index(move.lower()))"
    )
    whole = mancala.tournament("kalah", [file, "easy"], games=8).pairings[0]
    shards = mancala.shards("kalah", file, "easy", 2, games=8)
    file.write_text("choose = lambda game: exit()")
    assert mancala.merge(map(mancala.Shard.play, shards)).results == whole.results
    with pytest.raises(RuntimeError, match="SystemExit"):
        mancala.match("kalah", file, "easy")


def test_an_illegal_move_keeps_the_bots_last_words():
    def puzzled(game):
        print("no idea", file=sys.stderr)

    [game] = mancala.match("kalah", puzzled, "easy", games=1, on_error="forfeit").results
    assert "returned None:" in game.termination and game.traceback == "no idea\n"
