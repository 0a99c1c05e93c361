"""The three forum conquest games, and what only they share."""
