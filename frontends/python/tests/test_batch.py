import copy
import pickle

import numpy as np
import pytest

import mancala


@pytest.mark.parametrize("name", [*mancala.variants(), "kalah:pie=turn"])
def test_every_game_is_seen_from_the_movers_side_and_rewards_its_winner(name):
    batch, pits = mancala.Batch(name, 8, max_moves=150), len(mancala.Game(name).pits[0])
    ended = 0
    for _ in range(400):
        row, player, game = batch.observations[0], batch.players[0], batch.game(0)
        columns = dict(zip(batch.observation_names, row, strict=True))
        if not columns.get("offered") and not columns.get("asked for an extra pit"):
            assert list(row[: 2 * pits]) == game.pits[player] + game.pits[1 - player]
        actions = batch.random_actions()
        assert batch.masks[range(8), actions].all()
        rewards, terminated, truncated = batch.step(actions)
        assert not (terminated & truncated).any() and not rewards[~terminated].any()
        if terminated[0]:
            side, winners = ("south", "north")[player], set()
            for move in game.legal_moves:
                game.play(move)
                winners.add({side: 1, "draw": 0, None: None}.get(game.winner, -1))
                game.undo()
            assert rewards[0] in winners and batch.game(0).moves == []
        ended += (terminated | truncated).sum()
    assert ended >= 8


def moves_after(variant, actions, count):
    """Every move number `count` that further actions can make; None for one that ends the game."""
    batch = mancala.Batch(variant, 1)
    if any(batch.step([action])[1][0] for action in actions):
        return {None}
    if len(batch.game(0).moves) > count:
        return {batch.game(0).moves[count]}
    return set().union(
        *(moves_after(variant, [*actions, each], count) for each in np.flatnonzero(batch.masks[0]))
    )


def test_further_steps_reach_exactly_the_legal_moves_of_bao():
    offers = 0
    for seed in range(12):
        scout, history = mancala.Batch("bao", 1, seed=seed), []
        for _ in range(24):
            game = scout.game(0)
            if scout.masks[0, :16].any() and None not in (
                found := moves_after("bao", history, len(game.moves))
            ):
                assert found == set(game.legal_moves)
                offers += any("+" in move for move in found)
            history.append(scout.random_actions()[0])
            if scout.step(history[-1:])[1][0]:
                break
    assert offers > 0


def test_a_further_step_chooses_the_extra_pit():
    assert moves_after("moruba", [], 0) == set(mancala.Game("moruba").legal_moves)


def test_nothing_shows_a_secret_choice():
    batch = mancala.Batch("congkak", 7)
    batch.step(np.arange(7))
    assert batch.players.tolist() == [1] * 7
    for seen in batch.observations, batch.masks, batch.observe(player=0):
        assert (seen == seen[0]).all()
    batch.step([0] * 7)
    assert [batch.game(index).moves for index in (0, 6)] == [["Aa"], ["Ga"]]


def test_truncation_is_apart_from_termination():
    batch = mancala.Batch("oware", 1, max_moves=1)
    assert [each.tolist() for each in batch.step([5])] == [[0], [False], [True]]
    assert batch.observe(final=True)[0, :7].tolist() == [4, 4, 4, 4, 4, 0, 5]


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0], "shape"),
        ([[0], [0]], "shape"),
        ([0.0, 1.0], "integers"),
        ([0, 2], "action 2 is not legal in game 1"),
        ([0, -1], "-1"),
        ([0, 2**40], "not legal"),
    ],
)
def test_wrong_actions_change_nothing(actions, cause):
    batch = mancala.Batch("kalah", 2)
    batch.step([2, 2])
    before = batch.observations
    with pytest.raises(mancala.InputError, match=cause):
        batch.step(actions)
    assert (batch.observations == before).all()


def test_a_seed_repeats():
    first, second, third = (
        mancala.Batch("kalah", 50, seed=seed, opening=3).observations for seed in (1, 1, 2)
    )
    assert (first == second).all() and (first != third).any()


def state_of(batch):
    return [
        each.tolist() for each in (batch.observations, batch.masks, batch.players, batch.observe(final=True))
    ]


@pytest.mark.parametrize("name", [*mancala.variants(), "kalah:pie=turn"])
def test_copies_and_pickles_go_on_alike_and_leave_the_original(name):
    batch = mancala.Batch(name, 6, opening=1, max_moves=60)
    for _ in range(90):
        batch.step(batch.random_actions())
    before, futures = state_of(batch), []
    for twin in batch.copy(), copy.copy(batch), copy.deepcopy(batch), pickle.loads(pickle.dumps(batch)):
        assert state_of(twin) == before
        for _ in range(70):
            twin.step(twin.random_actions())
        futures.append(state_of(twin))
    assert futures == futures[:1] * 4 and state_of(batch) == before


@pytest.mark.parametrize("name", ["oware", "congkak", "bao", "moruba", "kalah:pie=turn"])
def test_a_game_sees_and_steps_as_its_row_does(name):
    batch, game = mancala.Batch(name, 1, restart=False), mancala.Game(name)
    while True:
        for twin in game, batch.game(0), pickle.loads(pickle.dumps(game)):
            assert (twin.observation == batch.observations[0]).all() and (twin.mask == batch.masks[0]).all()
            assert (
                twin == game and state_of(mancala.Batch.of([twin], restart=False))[:3] == state_of(batch)[:3]
            )
        if game.is_over:
            break
        [action] = batch.random_actions()
        assert game.action_of(game.move_of(action)) == action
        game.step(action)
        batch.step([action])
    assert mancala.Game(name, moves=game.moves) == game


def test_every_child_is_expanded_at_once():
    games = [mancala.Game("kalah", moves=moves) for moves in ("", "C", "C F")]
    batch = mancala.Batch.of(games, restart=False)
    rows, actions = np.nonzero(batch.masks)
    children = batch.take(rows)
    children.step(actions)
    assert [children.game(index).moves for index in range(len(children))] == [
        [*game.moves, move] for game in games for move in game.legal_moves
    ]
    assert [batch.take(each).players.tolist() for each in ([-1, 0], batch.players == 1, [])] == [
        [1, 0],
        [1],
        [],
    ]


def test_without_restart_a_game_stays_as_it_ended():
    last_move = mancala.Game("kalah", "0-0-0-0-0-1-1-0-0-0-0-0-30-16-S")
    batch = mancala.Batch.of([last_move, mancala.Game("kalah")], restart=False, max_moves=2)
    assert [each.tolist() for each in batch.step([5, 0])] == [[1, 0], [True, False], [False, False]]
    for _ in range(2):
        assert [each.tolist() for each in batch.step([-7, 0])] == [[0, 0], [True, False], [False, True]]
    assert not batch.masks.any() and batch.game(0).winner == "south" and len(batch.game(1).moves) == 2
    batch.reset()
    assert batch.game(0) == last_move


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda: mancala.Batch.of([]), "number of games"),
        (lambda: mancala.Batch.of(["kalah"]), "list of Games"),
        (lambda: mancala.Batch.of([mancala.Game("kalah"), mancala.Game("oware")]), "game 1 is of oware"),
        (lambda: mancala.Batch.of([mancala.Game("kalah", "0-0-0-0-0-0-0-0-0-0-0-0-30-18-S")]), "over"),
        (lambda: mancala.Batch("kalah", 2).take([2]), "no row 2"),
        (lambda: mancala.Batch("kalah", 2).take([0.5]), "integers"),
        (lambda: mancala.Game("kalah").move_of(6), "choose from 0, 1"),
        (lambda: mancala.Game("kalah", moves="C").action_of("C"), "empty"),
    ],
)
def test_a_wrong_row_or_action_names_its_cause(act, cause):
    with pytest.raises(mancala.InputError, match=cause):
        act()
