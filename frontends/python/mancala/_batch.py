"""Many games at once, for learning."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._core import Game, InputError
from ._types import Variant


class Batch:
    """Steps `size` games of one variant together, and restarts each as it ends.

    Every array has a row for each game, and is new, so it is safe to keep. A move that needs a direction or
    an answer takes further steps. Where both choose at once, South chooses and then North, who sees nothing
    of that choice. `seed` decides `random_actions`, and the `opening` random moves of each game.
    """

    def __init__(
        self, variant: Variant, size: int, *, seed: int = 1, opening: int = 0, max_moves: int = 2000
    ) -> None:
        self._games = _core.Batch(variant, size, seed, opening, max_moves)
        #: What each action does. Pits count from the player's first.
        self.action_names = self._games.action_names()
        #: What each column of an observation holds.
        self.observation_names = self._games.observation_names()

    def __len__(self) -> int:
        return len(self._games)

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
        """A copy of one game, as it stands after its last whole move."""
        return self._games.game(index)
