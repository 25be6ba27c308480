import pytest

import mancala


def test_a_search_agrees_with_the_command(command):
    theirs = command("analyse oware --nodes 20000")
    ours = mancala.analyse(mancala.Game("oware"), nodes=20_000)
    assert [(line.move, line.value) for line in ours.moves] == [
        (line["move"], line["value"]) for line in theirs["moves"]
    ]


def test_best_move_is_legal_where_both_choose_and_refused_at_the_end():
    game = mancala.Game("congkak")
    assert mancala.best_move(game, nodes=2000) in game.legal_moves
    with pytest.raises(mancala.InputError, match="over"):
        mancala.best_move(mancala.Game("kalah:pits=1,seeds=1", moves="A"))
    with pytest.raises(mancala.InputError, match="nodes"):
        mancala.best_move(game, nodes=-1)


def test_solve_reports_bounds_that_close_on_the_value():
    heard = []
    solution = mancala.solve(mancala.Game("kalah:pits=4,seeds=4"), all_moves=True, progress=heard.append)
    assert (solution.winner, solution.south_margin) == ("south", 2)
    assert max(move.lower for move in solution.moves) == 2
    assert heard and all(each.lower <= 2 <= each.upper for each in heard)


def test_review_finds_a_mistake():
    shares = []
    first = mancala.review(mancala.Game("kalah", moves="A c"), nodes=5000, progress=shares.append).moves[0]
    assert (first.number, first.move, first.best, first.mistake) == (1, "A", "C", True)
    assert shares and shares == sorted(shares)


@pytest.mark.parametrize(
    "work",
    [
        lambda: mancala.best_move(mancala.Game("oware"), time_ms=10**8),
        lambda: mancala.solve(mancala.Game("kalah:seeds=8")),
        lambda: mancala.review(mancala.Game("oware", moves="F a"), time_ms=10**8),
        lambda: mancala.match("oware", "hard", "hard", time_ms=10**8),
    ],
)
def test_endless_work_lets_other_threads_run_and_stops_at_ctrl_c(work, press_ctrl_c_soon):
    press_ctrl_c_soon()
    with pytest.raises(KeyboardInterrupt):
        work()
