"""Where the console keeps things on the user's machine. `SENATE_HOME` puts them all in one folder."""

import os
from pathlib import Path

import platformdirs


def settings_folder() -> Path:
    """Preferences, drafts and the error log. May not exist yet."""
    home = os.environ.get("SENATE_HOME")
    return Path(home) if home else platformdirs.user_data_path("senate-console", appauthor=False)


def games_folder() -> Path:
    """Where new games go unless the organiser chooses otherwise. May not exist yet."""
    home = os.environ.get("SENATE_HOME")
    return Path(home, "games") if home else platformdirs.user_documents_path() / "Senate"
