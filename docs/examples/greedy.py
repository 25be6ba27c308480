import mancala


def greedy(game: mancala.Game) -> str:
    def score_after(move: str) -> int:
        after = game.copy()
        after.play(move)
        return after.score[0 if game.side == "south" else 1]

    return max(game.legal_moves, key=score_after)


result = mancala.match("kalah", greedy, "easy", games=200)
print(f"It scores {result.score:.0%}, from {result.score_low:.0%} to {result.score_high:.0%}.")
