"""A second copy of a game, kept current in another folder: an ordinary game file, which opens on any laptop.

Where it goes is a setting of this machine, not of the game: on the spare laptop the path would mean nothing.
"""

import os
from contextlib import suppress
from pathlib import Path

from senate.disk import make_folder_for
from senate.folders import settings_folder
from senate.storage import database, soundness, whereabouts
from senate.storage.problems import FileProblem, Trouble, translated


def place_of(game: Path) -> Path | None:
    with suppress(OSError):
        if place := _setting(game).read_bytes():
            return Path(os.fsdecode(place))
    return None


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
        make_folder_for(place)
        if place.exists() and not _can_resume(game, place):
            place = database.free_name(place)
    update(game, place)
    remember(game, place)
    return place


def carry_over(old: Path, new: Path) -> None:
    """Gives a restored game the mirror of the one that it comes from. It is remembered even if the stick is away.

    It takes over the same file only if that loses nothing, and `old` can't be played on any more.
    """
    if place := place_of(old):
        is_in_use = old != new and _can_resume(old, place)
        if is_in_use or (place.exists() and not _can_resume(new, place)):
            place = database.free_name(place.with_name(new.name))
    remember(new, place)
    if place:
        update(new, place)


def update(game: Path, place: Path) -> None:
    """Replaces only an earlier copy of this game: never one that was played on elsewhere, nor any other file."""
    with translated(game):
        before = game.stat().st_mtime_ns
        _replace(game, place)
        # Another process may have mirrored a later entry just before our copy landed on it.
        if game.stat().st_mtime_ns != before:
            _replace(game, place)


def _replace(game: Path, place: Path) -> None:
    there = soundness.progress_of(place) if os.path.lexists(place) else None
    with database.snapshot(game) as copy:
        soundness.check_contents(copy)
        if there and not soundness.holds(copy, there):
            raise FileProblem(Trouble.REPLACED, place)
        database.publish(copy, place, replace=True)


def _can_resume(game: Path, place: Path) -> bool:
    with suppress(FileProblem, OSError):
        return not place.samefile(game) and soundness.file_holds(game, soundness.progress_of(place))
    return False


def _setting(game: Path) -> Path:
    return settings_folder() / "mirrors" / whereabouts.key_of(game)
