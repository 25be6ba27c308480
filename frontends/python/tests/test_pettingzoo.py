import importlib.util
import pickle
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from mancala import Game


class StandIn:
    """The two duties of PettingZoo's base class that the environment relies on."""

    def _accumulate_rewards(self):
        for agent in self.agents:
            self._cumulative_rewards[agent] += self.rewards[agent]

    def _was_dead_step(self, action):
        assert action is None
        self.agents.remove(self.agent_selection)
        self.agent_selection = next(iter(self.agents), None)


HAS_PETTINGZOO = importlib.util.find_spec("pettingzoo") is not None


@pytest.fixture
def env(monkeypatch):
    if not HAS_PETTINGZOO:
        monkeypatch.setitem(sys.modules, "pettingzoo", SimpleNamespace(AECEnv=StandIn))
    return importlib.import_module("mancala.pettingzoo").env


def play_to_the_end(environment):
    """South makes its last legal move each time, and North its first. Yields each agent and its action."""
    environment.reset()
    while not any(environment.terminations.values()) and not any(environment.truncations.values()):
        agent = environment.agent_selection
        for each in environment.agents:
            seen = environment.observe(each)
            assert environment.observation_space(each).contains(seen)
            assert seen["action_mask"].any() == (each == agent)
        action = int(
            np.flatnonzero(environment.observe(agent)["action_mask"])[-1 if agent == "player_0" else 0]
        )
        yield agent, action
        environment.step(action)


def test_an_earned_move_keeps_the_agent_and_the_rewards_are_the_result(env):
    environment, game = env("kalah"), Game("kalah")
    for agent, pit in play_to_the_end(environment):
        assert agent == {"south": "player_0", "north": "player_1"}[game.turn]
        game.play({"south": "ABCDEF", "north": "abcdef"}[game.turn][pit])
    south = {"south": 1, "north": -1}[game.winner]
    assert environment.rewards == {"player_0": south, "player_1": -south}
    assert environment.terminations == {"player_0": True, "player_1": True}


@pytest.mark.parametrize("variant", ["oware", "congkak", "bao"])
def test_each_agent_leaves_once_the_game_is_over(env, variant):
    environment = env(variant, render_mode="ansi")
    assert {agent for agent, _ in play_to_the_end(environment)} == {"player_0", "player_1"}
    assert environment.render() == "The game is over."
    assert not environment.observe(environment.agent_selection)["action_mask"].any()
    environment.step(None)
    environment.step(None)
    assert environment.agents == []


@pytest.mark.parametrize("variant", ["kalah", "congkak", "bao"])
def test_it_pickles_before_a_game_and_in_the_middle_of_one(env, variant):
    environment = pickle.loads(pickle.dumps(env(variant)))
    for agent, _ in play_to_the_end(environment):
        twin = pickle.loads(pickle.dumps(environment))
        assert twin.agent_selection == agent
        np.testing.assert_equal(twin.observe(agent), environment.observe(agent))


@pytest.mark.skipif(not HAS_PETTINGZOO, reason="PettingZoo is not installed")
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("variant", ["kalah", "congkak", "bao"])
def test_it_passes_pettingzoos_own_checks(env, variant):
    checks = importlib.import_module("pettingzoo.test")
    checks.api_test(env(variant), num_cycles=300)
    checks.seed_test(lambda: env(variant), num_cycles=50)
