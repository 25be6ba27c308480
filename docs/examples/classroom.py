from pathlib import Path

import mancala

bots = sorted(Path("class").glob("*.py"))
table = mancala.tournament("kalah", [*bots, "medium"], games=10, move_ms=500, on_error="forfeit")
print(table)
