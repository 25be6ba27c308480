import doctest
import re
import subprocess
import sys
from importlib.metadata import distribution

import pytest

import mancala


@pytest.fixture
def run(project, tmp_path):
    return lambda name: subprocess.check_output(
        [sys.executable, project / "docs/examples" / name], cwd=tmp_path, text=True
    )


def percentages(text):
    return [int(each) for each in re.findall(r"(\d+)%", text)]


def test_the_page_is_true_and_shows_the_examples_as_they_are(project):
    page = project / "docs/scripting/python.md"
    for outcome in doctest.testfile(str(page), module_relative=False), doctest.testmod(mancala):
        assert outcome.attempted > 0 and outcome.failed == 0
    for name in "greedy", "classroom", "ladder", "cluster":
        assert (project / f"docs/examples/{name}.py").read_text() in page.read_text()


def test_the_bot_beats_easy(run):
    assert percentages(run("greedy.py"))[1] > 50


def test_the_class_is_ranked_whatever_was_handed_in(run, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/first.py").write_text("def choose(game):\n    return game.legal_moves[0]\n")
    (tmp_path / "class/typo.py").write_text("def choose(game)\n")
    table = run("classroom.py")
    assert [line.split()[1] for line in table.splitlines()[1:4]] == ["medium", "first", "typo"]
    assert "typo forfeited 20 games: the bot raised SyntaxError" in table


def test_the_tournament_is_plotted(run, tmp_path):
    assert "hard" in run("ladder.py").splitlines()[1]
    assert (tmp_path / "ladder.png").read_bytes().startswith(b"\x89PNG")


def test_dask_gives_the_standings_of_one_run(run):
    assert run("cluster.py").strip() == str(
        mancala.match("oware", "level:5", lambda game: game.legal_moves[-1], games=200)
    )


def test_the_learner_improves_and_beats_medium(run):
    untrained, trained, perfect_moves = percentages(run("learner.py"))
    assert trained > max(60, untrained + 10) and perfect_moves > 50


def test_the_stubs_name_what_the_module_has(project):
    stubs = (project / "frontends/python/mancala/_core.pyi").read_text()
    core = mancala._core
    names = {name for owner in (core, core.Game, core.Record, core.Batch) for name in vars(owner)}
    assert {name for name in names if name[0] != "_"} == set(
        re.findall(r"(?m)(?:def |class |^(?=[A-Z]))([A-Za-z]\w*)", stubs)
    )


def test_the_package_carries_its_libraries_notices():
    notices = distribution("mancala-framework").read_text("licenses/notices.txt")
    for holder in "Victor Zverovich", "Mark Gillard", "Yann Collet", "Wenzel Jakob", "Goetghebuer":
        assert holder in notices
