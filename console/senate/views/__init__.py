"""A game as someone other than the organisers may see it."""
