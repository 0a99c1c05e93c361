"""Tools that every game shares: orders, facts, the map, money, lots and the log."""
