"""Learns Kalah by playing itself. A small network estimates the seeds that each move will gain."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import mancala

Array = NDArray[Any]
GAMES, STEPS, HIDDEN, MOST = 256, 12_000, 128, 13
random = np.random.default_rng(1)
first = random.normal(0, 0.1, (12 * MOST, HIDDEN)).astype(np.float32)
second = np.zeros((HIDDEN, 6), np.float32)


def think(boards: Array) -> tuple[Array, Array, Array]:
    """The inputs, the hidden layer, and each move's value. An input says that a pit has so many seeds."""
    inputs = np.eye(MOST, dtype=np.float32)[np.minimum(boards[:, :12], MOST - 1)].reshape(len(boards), -1)
    hidden = np.maximum(inputs @ first, 0)
    return inputs, hidden, hidden @ second


def lead(boards: Array) -> Array:
    return np.asarray(boards[:, 12] - boards[:, 13])


batch = mancala.Batch("kalah", GAMES, opening=2)
for step in range(STEPS):
    boards, players = batch.observations, batch.players
    inputs, hidden, values = think(boards)
    best = np.where(batch.masks, values, -np.inf).argmax(axis=1)
    actions = np.where(random.random(GAMES) < 0.15, batch.random_actions(), best)
    ended = batch.step(actions)[1]

    # A move is worth what it gains now and what follows, which is the opponent's if the turn has passed.
    after = batch.observations
    future = np.where(batch.masks, think(after)[2], -np.inf).max(axis=1)
    margin = np.where(batch.players == players, 1, -1) * (lead(after) + future)
    margin = np.where(ended, lead(batch.observe(final=True)), margin)
    errors = np.zeros_like(values)
    errors[range(GAMES), actions] = (margin - lead(boards) - values[range(GAMES), actions]).clip(-3, 3)
    errors *= 0.4 * (1.02 - step / STEPS) / GAMES
    first += inputs.T @ (errors @ second.T * (hidden > 0))
    second += hidden.T @ errors


def learner(game: mancala.Game) -> str:
    own, other = game.pits if game.side == "south" else game.pits[::-1]
    values = think(np.array([own + other]))[2][0]
    return max(game.legal_moves, key=lambda move: values["abcdef".index(move.lower())])


print(f"Against Medium it scores {mancala.match('kalah', learner, 'medium', games=400).score:.0%}.")

losses: list[int] = []
for index in range(GAMES):
    game = batch.game(index)
    if sum(map(sum, game.pits)) <= 24 and len(game.legal_moves) > 1:
        exact = {each.move: each.lower for each in mancala.solve(game, all_moves=True).moves}
        ideal = max(exact.values()) if game.turn == "south" else min(exact.values())
        losses.append(abs(ideal - exact[learner(game)]))
print(f"In {len(losses)} solved positions, {np.mean(np.equal(losses, 0)):.0%} of its moves are perfect.")
print(f"On average a move gives up {np.mean(losses):.1f} seeds.")
