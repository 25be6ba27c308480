import numpy as np
import pytest

import mancala


def by_lead(observations):
    return np.ones((len(observations), 6)), np.tanh((observations[:, 12] - observations[:, 13]) / 8)


def test_a_search_with_a_crude_evaluation_beats_medium():
    result = mancala.match(
        "kalah", lambda game: mancala.mcts(game, by_lead, 200).argmax(), "medium", games=40
    )
    assert result.score_low > 0.6


def test_many_games_share_each_call_and_get_what_each_would_alone():
    batch, sizes = mancala.Batch("kalah", 20, opening=4), []
    visits = mancala.mcts(batch, lambda seen: sizes.append(len(seen)) or by_lead(seen), simulations=50)
    assert (visits.sum(axis=1) == 50).all() and not visits[~batch.masks].any()
    assert max(sizes) == 40 and len(sizes) < 50
    assert visits.tolist() == [mancala.mcts(batch.game(row), by_lead, 50).tolist() for row in range(20)]


def test_priors_steer_it_and_noise_follows_the_seed():
    def search(**keywords):
        return mancala.mcts(mancala.Game("oware"), evaluate, **keywords).tolist()

    def evaluate(observations):
        return np.tile(np.eye(6)[4], (len(observations), 1)), np.zeros((len(observations), 1))

    assert search(leaves=1)[4] == 200
    assert search(noise=0.5) == search(noise=0.5) != search(noise=0.5, seed=2)


def test_a_finished_game_gets_no_visits():
    over = mancala.Game("kalah", "0-0-0-0-0-0-0-0-0-0-0-0-30-18-S")
    assert mancala.mcts([over, mancala.Game("kalah")], by_lead, 9).sum(axis=1).tolist() == [0, 9]
    truncated = mancala.Batch("kalah", 1, max_moves=1, restart=False)
    truncated.step([0])
    assert not mancala.mcts(truncated, by_lead, 9).any()


@pytest.mark.parametrize(
    ("evaluate", "cause"),
    [
        (lambda seen: np.ones((len(seen), 6)), r"values of shape \(1,\), and not \(1, 6\)"),
        (lambda seen: by_lead(seen)[::-1], "priors of shape"),
        (lambda seen: (np.ones((1, 6)), [7]), "from -1 to 1"),
    ],
)
def test_a_wrong_evaluation_names_its_cause(evaluate, cause):
    with pytest.raises(mancala.InputError, match=cause):
        mancala.mcts(mancala.Game("kalah"), evaluate)
