from distributed import Client

import mancala

if __name__ == "__main__":
    shards = mancala.shards("oware", "level:5", lambda game: game.legal_moves[-1], 8, games=200)
    with Client(n_workers=2, dashboard_address=None) as client:
        results = client.gather(client.map(mancala.Shard.play, shards))
    print(mancala.merge(results))
