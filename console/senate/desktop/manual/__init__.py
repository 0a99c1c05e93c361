"""The manual in a window of its own. Nothing here loads until it is asked for."""
