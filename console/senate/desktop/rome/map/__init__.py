"""The map of the Rome game, and the page built round it."""
