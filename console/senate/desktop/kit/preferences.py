"""What this laptop remembers between games."""

from contextlib import suppress

import msgspec

from senate.folders import settings_folder

FILE_NAME = "preferences.json"


class Preferences(msgspec.Struct, frozen=True):
    language: str | None = None
    theme: str = "light"
    operator: str = ""
    operators: tuple[str, ...] = ()
    recent: tuple[str, ...] = ()


def load_preferences() -> Preferences:
    try:
        return msgspec.json.decode((settings_folder() / FILE_NAME).read_bytes(), type=Preferences)
    except (OSError, ValueError, msgspec.DecodeError):
        return Preferences()


def save_preferences(preferences: Preferences) -> None:
    """A game must go on even where these can't be kept."""
    with suppress(OSError, UnicodeError):
        settings_folder().mkdir(parents=True, exist_ok=True)
        (settings_folder() / FILE_NAME).write_bytes(msgspec.json.encode(preferences))
