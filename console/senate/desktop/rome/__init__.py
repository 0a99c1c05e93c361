"""The pages of the Rome game."""
