"""Learns Kalah as AlphaZero would: a small network guides a search, and is trained on what that finds."""

from collections import deque
from typing import Any

import numpy as np
from numpy.typing import NDArray

import mancala

Array = NDArray[Any]
GAMES, ROUNDS, UPDATES, SIMULATIONS = 256, 12, 400, 24
HIDDEN, MOST = 64, 13
random = np.random.default_rng(1)
first = random.normal(0, 0.1, (12 * MOST + 1, HIDDEN)).astype(np.float32)
second = np.zeros((HIDDEN, 7), np.float32)


def lead(boards: Array) -> Array:
    return np.asarray((boards[:, 12] - boards[:, 13]) / 8, np.float32)


def think(boards: Array) -> tuple[Array, Array, Array, Array]:
    """The inputs, the hidden layer, the priors and the values. An input says that a pit has so many seeds."""
    pits = np.eye(MOST, dtype=np.float32)[np.minimum(boards[:, :12], MOST - 1)]
    inputs = np.column_stack([pits.reshape(len(boards), -1), lead(boards)])
    hidden = np.maximum(inputs @ first, 0)
    outputs = hidden @ second
    weights = np.exp(outputs[:, :6]) * (boards[:, :6] > 0)
    return inputs, hidden, weights / weights.sum(axis=1, keepdims=True), np.tanh(lead(boards) + outputs[:, 6])


def evaluate(boards: Array) -> tuple[Array, Array]:
    return think(boards)[2:]


def train(boards: Array, shares: Array, results: Array) -> None:
    """Moves the priors towards the search's visits, and the values towards the results."""
    inputs, hidden, priors, values = think(boards)
    errors = np.column_stack([shares - priors, results - values]).astype(np.float32) * 0.3 / len(boards)
    first[:] += inputs.T @ (errors @ second.T * (hidden > 0))
    second[:] += hidden.T @ errors


def learner(game: mancala.Game) -> int:
    return int(mancala.mcts(game, evaluate, SIMULATIONS).argmax())


def self_play(seed: int) -> list[Array]:
    """Every position of some games, with the search's visits there and the result for the player to move."""
    batch = mancala.Batch("kalah", GAMES, seed=seed, opening=2, restart=False)
    steps, souths_results = [], np.zeros(GAMES)
    while (is_playing := batch.masks.any(axis=1)).any():
        visits = mancala.mcts(batch, evaluate, SIMULATIONS, noise=0.25, seed=int(random.integers(2**31)))
        signs = 1 - 2 * batch.players
        steps.append((batch.observations, visits / SIMULATIONS, signs, is_playing))
        souths_results += signs * batch.step((visits * random.random(visits.shape)).argmax(axis=1))[0]
    boards, shares, signs, is_playing = map(np.array, zip(*steps, strict=True))
    return [boards[is_playing], shares[is_playing], (signs * souths_results)[is_playing]]


def score() -> float:
    return mancala.match("kalah", learner, "medium", games=200).score


print(f"Untrained, it scores {score():.0%} against Medium.")
recent: deque[list[Array]] = deque(maxlen=4)
for seed in range(ROUNDS):
    recent.append(self_play(seed))
    lessons = [np.concatenate(each) for each in zip(*recent, strict=True)]
    for rows in random.integers(len(lessons[0]), size=(UPDATES, 128)):
        train(*(each[rows] for each in lessons))
print(f"After {ROUNDS * GAMES} games against itself, it scores {score():.0%}.")

losses: list[int] = []
endings = mancala.Batch("kalah", GAMES, opening=24)
for game in map(endings.game, range(GAMES)):
    if sum(map(sum, game.pits)) <= 24 and len(game.legal_moves) > 1:
        exact = {each.move: each.lower for each in mancala.solve(game, all_moves=True).moves}
        ideal = max(exact.values()) if game.turn == "south" else min(exact.values())
        losses.append(abs(ideal - exact[game.move_of(learner(game))]))
print(f"In {len(losses)} solved positions, {np.mean(np.equal(losses, 0)):.0%} of its moves are perfect.")
