"""Tree search, guided by an evaluation of your own."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._batch import Batch
from ._core import Game, InputError


def mcts(
    games: Game | Batch | Iterable[Game],
    evaluate: Callable[[NDArray[np.int16]], tuple[ArrayLike, ArrayLike]],
    simulations: int = 200,
    *,
    leaves: int | None = None,
    exploration: float = 1.25,
    noise: float = 0,
    seed: int = 1,
) -> NDArray[np.int64]:
    """How many of the simulations began with each action. Several games get a row each.

    `evaluate` takes many observations, and returns `priors, values` for the player who acts in each: a
    weight of 0 or more for every action, and a value from -1 to 1. Illegal actions' weights are ignored.

    `leaves` is the most positions of one game that are in one call. More make fewer calls, and a somewhat
    weaker search; without it, a 25th of the simulations, up to 8. `exploration` is the constant of PUCT.
    `noise` is the share of the first priors that `seed` draws at random, for self-play.
    """
    if isinstance(games, str):
        raise InputError(f"mcts searches a game, such as Game({games!r}), or a Batch")
    if isinstance(games, Batch):
        batch = games
    else:
        batch = Batch.of([games] if isinstance(games, Game) else games, restart=False)
    if not (0 <= noise <= 1 and 0 <= exploration < np.inf):
        raise InputError(f"noise is from 0 to 1 and exploration is 0 or more, not {noise} and {exploration}")
    actions = len(batch.action_names)

    def checked(observations: NDArray[np.int16]) -> list[NDArray[np.float32]]:
        answer, rows = evaluate(observations), len(observations)
        parts = answer if isinstance(answer, tuple | list) else [answer]
        arrays = [np.ascontiguousarray(each, dtype=np.float32) for each in parts]
        shapes = [each.shape for each in arrays]
        if shapes not in ([(rows, actions), (rows,)], [(rows, actions), (rows, 1)]):
            raise InputError(
                f"evaluate must return priors of shape {(rows, actions)} and values of shape {(rows,)}, "
                f"and not {' and '.join(map(str, shapes))}"
            )
        return arrays

    visits = _core.mcts(batch._games, checked, simulations, leaves, exploration, noise, seed)
    visits *= batch.masks  # A game that was truncated could go on, but its row has no action.
    return visits.ravel() if isinstance(games, Game) else visits
