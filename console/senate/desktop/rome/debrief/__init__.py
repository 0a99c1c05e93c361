"""Looking back on the game: charts by cycle, and a replay of the map."""
