import json
import os
import subprocess
import tempfile
from pathlib import Path

import pytest

# Before the package is imported, so that no test touches the user's folders.
_home = tempfile.TemporaryDirectory()
os.environ |= {"XDG_DATA_HOME": _home.name, "XDG_CACHE_HOME": _home.name, "MPLBACKEND": "Agg"}


@pytest.fixture
def project():
    return Path(__file__).parents[3]


@pytest.fixture
def command(project):
    """Runs the command line, and gives its JSON."""
    program = project / "build/preset-tests/bin/mancala"
    return lambda words: json.loads(subprocess.check_output([program, *words.split(), "--json"]))


@pytest.fixture
def game_file(tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text('name = "ours"\nbase = "oware"\nseeds = 3\n')
    return file
