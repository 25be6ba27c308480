import pickle
import subprocess
import sys

import pytest

import mancala


def test_the_scripts_of_earlier_releases_still_run(project, tmp_path):
    scripts = list(project.glob("tests/releases/*/script.py"))
    assert scripts
    for script in scripts:
        subprocess.run([sys.executable, script], cwd=tmp_path, check=True)


@pytest.mark.parametrize("release", ["1.2", "1.3"])
def test_what_a_release_pickled_still_opens(project, release):
    kept = pickle.loads((project / f"tests/releases/{release}/objects.pickle").read_bytes())
    assert kept["game"].redo() and kept["game"].moves == ["F", "a", "B"]
    assert kept["solution"].south_margin == mancala.solve(mancala.Game("kalah:seeds=2")).south_margin
    whole = mancala.match("kalah", "medium", "easy", games=4)
    for results in kept["results"], [kept["results"][0], kept["shards"][1].play()]:
        assert mancala.merge(results).results == whole.results
    assert len(kept["results"][0].records()) == 2
    assert kept["tournament"] == mancala.tournament("kalah", ["easy", "medium"], games=4)
    assert "medium" in str(kept["tournament"])


def test_a_pickled_batch_goes_on_where_it_was(project):
    kept = pickle.loads((project / "tests/releases/1.3/objects.pickle").read_bytes())
    assert kept["batch"].observations.tolist() == kept["observations"]
    assert [game.observation.tolist() for game in kept["rows"]] == kept["observations"]
