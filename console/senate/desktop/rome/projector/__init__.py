"""The window for the hall. Only `window.toggle_projector` sees the game; the rest gets the public view."""
