"""The economics desk in the window, and the switch for phones."""
