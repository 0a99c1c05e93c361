"""A second copy of a game, kept current in another folder: an ordinary game file, which opens on any laptop.

Where it goes is a setting of this machine, not of the game: on the spare laptop the path would mean nothing.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from senate.folders import settings_folder
from senate.storage import database, soundness, whereabouts
from senate.storage.problems import FileProblem, Trouble, translated
from senate.storage.progress import Progress


def place_of(game: Path) -> Path | None:
    try:
        place = _setting(game).read_bytes()
    except OSError:
        return None
    return Path(os.fsdecode(place)) if place else None


def remember(game: Path, place: Path | None) -> None:
    setting = _setting(game)
    with translated(setting):
        if place is None:
            setting.unlink(missing_ok=True)
        else:
            setting.parent.mkdir(parents=True, exist_ok=True)
            setting.write_bytes(os.fsencode(place))


def start(game: Path, folder: Path) -> Path:
    """Writes the first copy and remembers it. It has the game's name, unless some other file has that."""
    place = folder.absolute() / game.name
    with translated(place):
        folder.mkdir(parents=True, exist_ok=True)
        if place.exists() and not _can_resume(game, place):
            place = database.free_name(place)
    update(game, place)
    remember(game, place)
    return place


def update(game: Path, place: Path) -> None:
    """Replaces only an earlier copy of this game: never one that was played on elsewhere, nor any other file."""
    with translated(game):
        before = game.stat().st_mtime_ns
        _replace(game, place)
        # Another process may have mirrored a later entry just before our copy landed on it.
        if game.stat().st_mtime_ns != before:
            _replace(game, place)


def _replace(game: Path, place: Path) -> None:
    there = _progress_of(place)
    with database.snapshot(game) as copy:
        soundness.check_contents(copy)
        if there and not soundness.holds(copy, there):
            raise FileProblem(Trouble.REPLACED, place)
        database.publish(copy, place, replace=True)


def _progress_of(place: Path) -> Progress | None:
    if not os.path.lexists(place):
        return None
    with soundness.examining(place) as copy:
        return soundness.progress(copy)


def _can_resume(game: Path, place: Path) -> bool:
    with suppress(FileProblem, sqlite3.Error):
        if not place.samefile(game) and (there := _progress_of(place)):
            with soundness.examining(game) as original:
                return soundness.holds(original, there)
    return False


def _setting(game: Path) -> Path:
    return settings_folder() / "mirrors" / whereabouts.key_of(game)
