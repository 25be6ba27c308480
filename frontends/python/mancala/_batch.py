"""Many games at once, for learning."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._core import Game, InputError
from ._types import Variant


class Batch:
    """Steps `size` games of one variant together. It is a value, which copies and pickles.

    Every array has a row for each game, and is new, so it is safe to keep. A move that needs a direction or
    an answer takes further steps. Where both choose at once, South chooses and then North, who sees nothing
    of that choice. `seed` decides `random_actions`, and the `opening` random moves of each game.

    A game that ends starts again. Without `restart` it stays as it ended, has no legal action, and ignores
    the one that it is given.
    """

    def __init__(
        self,
        variant: Variant,
        size: int,
        *,
        seed: int = 1,
        opening: int = 0,
        max_moves: int = 2000,
        restart: bool = True,
    ) -> None:
        self._games = _core.Batch.starting(variant, size, seed, opening, max_moves, bool(restart))

    @classmethod
    def _around(cls, games: _core.Batch) -> "Batch":
        batch = cls.__new__(cls)
        batch._games = games
        return batch

    @classmethod
    def of(
        cls, games: Iterable[Game], *, seed: int = 1, max_moves: int = 2000, restart: bool = True
    ) -> "Batch":
        """A row for each of these games, as it stands. That is where the row restarts, too."""
        listed = list(games)
        if not all(isinstance(each, Game) for each in listed):
            raise InputError("a batch is made of a list of Games")
        return cls._around(_core.Batch.of(listed, seed, max_moves, bool(restart)))

    def copy(self) -> "Batch":
        """Another batch in the same state, which will draw the same `random_actions`."""
        return self._around(self._games.copy())

    __copy__ = copy

    def take(self, rows: ArrayLike) -> "Batch":
        """A new batch of these rows, in any order and repeated freely, or of those where a mask is true."""
        array = np.asarray(rows)
        if array.dtype == bool and array.shape == (len(self),):
            array = np.flatnonzero(array)
        if array.ndim != 1 or (array.size and array.dtype.kind not in "iu"):
            raise InputError(
                f"the rows must be a list of integers, or a mask of shape ({len(self)},), "
                f"and not {array.dtype} of shape {array.shape}"
            )
        return self._around(self._games.take(np.ascontiguousarray(array, dtype=np.int64)))

    def __len__(self) -> int:
        return len(self._games)

    @property
    def action_names(self) -> list[str]:
        """What each action does. Pits count from the player's first."""
        return self._games.action_names()

    @property
    def observation_names(self) -> list[str]:
        """What each column of an observation holds."""
        return self._games.observation_names()

    @property
    def observations(self) -> NDArray[np.int16]:
        """Each game from the side of its player to move. `observation_names` names the columns."""
        return self.observe()

    @property
    def masks(self) -> NDArray[np.bool_]:
        """Which actions are legal."""
        return self._games.masks()

    @property
    def players(self) -> NDArray[np.int8]:
        """Who acts next: 0 for South and 1 for North. A player often acts twice in a row."""
        return self._games.players()

    def observe(self, *, player: int | None = None, final: bool = False) -> NDArray[np.int16]:
        """The observations from the side of one `player`, if it is given.

        With `final`, each row shows how the last game in that place ended, for the player who ended it.
        """
        return self._games.observe(final, player)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]:
        """Takes an action in each game, and returns `rewards, terminated, truncated`.

        A reward is for the player who acted: 1 for a win, -1 for a loss, and otherwise 0. A game is truncated
        when it reaches `max_moves`. Raises `InputError`, and changes no game, if any action is wrong.
        """
        array = np.asarray(actions)
        if array.shape != (len(self),) or array.dtype.kind not in "iu":
            raise InputError(
                f"the actions must be integers of shape ({len(self)},), "
                f"and not {array.dtype} of shape {array.shape}"
            )
        return self._games.step(np.ascontiguousarray(array, dtype=np.int64))

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, drawn at random."""
        return self._games.random_actions()

    def reset(self, seed: int | None = None) -> None:
        """Starts every game again."""
        self._games.reset(seed)

    def game(self, index: int) -> Game:
        """A copy of one game. Its `observation` and `mask` are those of its row."""
        return self._games.game(index)
