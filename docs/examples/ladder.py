import matplotlib.pyplot as plt
import pandas as pd

import mancala

players = ["easy", "medium", "level:3", "level:5", "hard:nodes=2000"]
table = pd.DataFrame(mancala.tournament("oware", players, games=40).players)
print(table)

errors = [table.elo - table.elo_low, table.elo_high - table.elo]
plt.errorbar(table.player, table.elo, errors, fmt="o", capsize=4)
plt.ylabel("Elo")
plt.savefig("ladder.png")
