"""The host's screens for the forum games."""
