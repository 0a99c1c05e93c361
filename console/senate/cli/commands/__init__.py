"""The commands. `cli/app.py` gathers each module's `app`. Heavy imports wait until a command runs."""
