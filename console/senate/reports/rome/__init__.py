"""Reports on a Rome game."""
