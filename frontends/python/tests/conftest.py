import json
import os
import signal
import subprocess
import tempfile
import threading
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


@pytest.fixture
def press_ctrl_c_soon():
    # A process that was started in the background inherits a signal that is ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    return threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start
