"""The window for the hall. Only `window.py` sees the game; the rest gets the public view."""
