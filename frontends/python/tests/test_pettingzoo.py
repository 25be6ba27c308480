import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from mancala import Game
from mancala.pettingzoo import env


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("variant", ["kalah", "congkak", "bao"])
def test_it_passes_pettingzoos_own_checks(variant):
    api_test(env(variant), num_cycles=300)
    seed_test(lambda: env(variant), num_cycles=50)


def test_an_earned_move_keeps_the_agent_and_the_rewards_are_the_result():
    environment, game = env("kalah"), Game("kalah")
    environment.reset()
    while not game.is_over:
        agent = environment.agent_selection
        assert agent == ("player_0" if game.turn == "south" else "player_1")
        assert not environment.observe("player_1" if agent == "player_0" else "player_0")["action_mask"].any()
        pit = int(np.flatnonzero(environment.observe(agent)["action_mask"])[-1])
        environment.step(pit)
        game.play(("ABCDEF" if agent == "player_0" else "abcdef")[pit])
    south = {"south": 1, "draw": 0, "north": -1}[game.winner]
    assert south != 0
    assert environment.rewards == {"player_0": south, "player_1": -south}
    assert all(environment.terminations.values())
