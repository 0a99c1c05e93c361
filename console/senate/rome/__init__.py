"""The rules of the Rome game, a file a topic."""
