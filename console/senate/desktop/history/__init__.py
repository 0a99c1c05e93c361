"""The log of any game: searching it, looking back at the map, and amending an old entry."""
