"""Random playouts through the package, as a share of the same through `Game` in C++."""

import json
import random
import statistics
import subprocess
import time
from pathlib import Path

import mancala

BENCHMARKS = Path(__file__).parents[3] / "build/preset-tests/bin/mancala-benchmarks"
SECONDS = 0.5


def native(variant):
    flags = [f"--benchmark_filter=playouts/{variant}$", "--benchmark_format=json"]
    report = subprocess.check_output([BENCHMARKS, *flags], stderr=subprocess.DEVNULL)
    return json.loads(report)["benchmarks"][0]["items_per_second"]


def batched(variant):
    """It reads the observations too. A step that only answers a question is no move."""
    batch = mancala.Batch(variant, 1024)
    for _ in range(300):  # Until the games are at all stages, and have the memory that they need.
        batch.step(batch.random_actions())
    steps, start = 0, time.perf_counter()
    while time.perf_counter() < start + SECONDS:
        batch.step(batch.random_actions())
        steps += len(batch.observations)
    rate = steps / (time.perf_counter() - start)
    moves = 0
    sample = mancala.Batch(variant, 1)
    for _ in range(3000):
        before = len(sample.game(0).moves)
        sample.step(sample.random_actions())
        moves += len(sample.game(0).moves) != before
    return rate * moves / 3000


def single(variant):
    first, moves, start = mancala.Game(variant), 0, time.perf_counter()
    while time.perf_counter() < start + SECONDS:
        game = first.copy()
        while legal := game.legal_moves:
            game.play(random.choice(legal))
            moves += 1
    return moves / (time.perf_counter() - start)


for variant in "kalah", "oware", "congkak", "bao":
    runs = [(native(variant), batched(variant), single(variant)) for _ in range(7)]
    rate = statistics.median(run[0] for run in runs) / 1e6
    shares = [statistics.median(run[column] / run[0] for run in runs) for column in (1, 2)]
    print(f"{variant}: C++ {rate:.1f}M moves a second, Batch {shares[0]:.0%}, single calls {shares[1]:.0%}")
