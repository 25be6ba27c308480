"""Any game as a PettingZoo environment. It needs the package `pettingzoo`."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._batch import Batch
from ._types import Variant


class MancalaEnv(AECEnv):  # type: ignore[misc]
    """One game of a `Batch`, with the same actions. `player_0` is South, and `player_1` North."""

    metadata = {"name": "mancala_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, variant: Variant, *, render_mode: str | None = None, **terms: int) -> None:
        super().__init__()
        self._batch = Batch(variant, 1, restart=False, **terms)
        self.render_mode = render_mode
        self.possible_agents = ["player_0", "player_1"]
        columns, actions = len(self._batch.observation_names), len(self._batch.action_names)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, (columns,), np.int16),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        self._batch.reset(seed)
        self._has_ended = False
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._batch.players[0]]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        may_act = agent == self.agent_selection
        return {
            "observation": self._batch.observe(player=self.possible_agents.index(agent))[0],
            "action_mask": (self._batch.masks[0] & may_act).astype(np.int8),
        }

    def step(self, action: int) -> None:
        if self._has_ended:
            self._was_dead_step(action)
            return
        [reward], [terminated], [truncated] = self._batch.step([action])
        self._has_ended = bool(terminated or truncated)
        for agent in self.agents:
            self.rewards[agent] = float(reward if agent == self.agent_selection else -reward)
            self.terminations[agent], self.truncations[agent] = bool(terminated), bool(truncated)
        self._accumulate_rewards()
        self.agent_selection = self.agents[self._batch.players[0]]

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        return "The game is over." if self._has_ended else str(self._batch.game(0))

    def close(self) -> None:
        """There is nothing to release."""


env = MancalaEnv
