"""Random playouts through the package, as a share of the same through `Game` in C++."""

import json
import random
import statistics
import subprocess
import time
from pathlib import Path

import numpy as np

import mancala

BENCHMARKS = Path(__file__).parents[3] / "build/preset-tests/bin/mancala-benchmarks"
SECONDS = 0.5


def native(variant):
    flags = [f"--benchmark_filter=playouts/{variant}$", "--benchmark_format=json"]
    report = subprocess.check_output([BENCHMARKS, *flags], stderr=subprocess.DEVNULL)
    return json.loads(report)["benchmarks"][0]["items_per_second"]


def rate_of(work):
    steps, start = 0, time.perf_counter()
    while time.perf_counter() < start + SECONDS:
        steps += work()
    return steps / (time.perf_counter() - start)


def step(batch):
    batch.step(batch.random_actions())
    return len(batch.observations)


def batched(variant):
    """It reads the observations too. A step that only answers a question is no move."""
    batch = mancala.Batch(variant, 1024)
    for _ in range(300):  # Until the games are at all stages, and have the memory that they need.
        batch.step(batch.random_actions())
    rate = rate_of(lambda: step(batch))
    moves = 0
    sample = mancala.Batch(variant, 1)
    for _ in range(3000):
        before = len(sample.game(0).moves)
        sample.step(sample.random_actions())
        moves += len(sample.game(0).moves) != before
    return rate * moves / 3000


def expansion(variant):
    """Making every child of 1,024 positions, as a share of the rate of `step`. Both observe."""
    batch = mancala.Batch(variant, 1024)

    def expand():
        rows, actions = np.nonzero(batch.masks)
        children = batch.take(rows)
        children.step(actions)
        return len(children.observations)

    stepping = rate_of(lambda: step(batch))
    return rate_of(expand) / stepping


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
    print(f"  every child: {statistics.median(expansion(variant) for _ in range(7)):.0%} of the rate of step")
