"""Rotating backups in a folder beside the game, and the way back from one."""

import re
import time
from contextlib import suppress
from pathlib import Path

from senate.storage import database, mirror, soundness
from senate.storage.problems import Backup, FileProblem, Trouble, printable, translated

KEPT = 20
_NAME = re.compile(r"([0-9]+)-entry-([0-9]+)\.senate")
_LOSSES = (Trouble.MISSING, Trouble.EMPTY, Trouble.FOREIGN, Trouble.DAMAGED)


def folder_of(game: Path) -> Path:
    return game.parent / f"{game.name}.backups"


def files_of(game: Path) -> list[Path]:
    try:
        return sorted(folder_of(game).iterdir())
    except OSError:
        return []


def make(game: Path) -> Backup:
    """Adds a backup and drops the oldest. A damaged game is refused, so it can't push good backups out."""
    with database.snapshot(game) as copy, translated(game):
        soundness.check_contents(copy)
        tip = soundness.tip(copy)
        earlier = _rotating(game)
        serial = earlier[0][0] + 1 if earlier else 1
        path = _prepared_folder(game) / f"{serial:04}-entry-{tip.entries}.senate"
        # Another process can take the same name only for the same entries.
        database.publish(copy, path, replace=True)
    for _, entries, old in earlier[KEPT - 1 :]:
        with suppress(OSError, FileProblem):
            # A backup that someone opened and played on is a game now.
            if describe(old).entries == entries:
                old.unlink()
    return Backup(path, tip.entries, tip.time)


def keep_before_migration(game: Path, found: int) -> None:
    """This copy is outside the rotation: it is the last that the older release can open."""
    with database.snapshot(game) as copy, translated(game):
        soundness.check_contents(copy)
        database.publish(copy, database.free_name(_prepared_folder(game) / f"format-{found}.senate"))


def seconds_since_last(game: Path) -> float:
    try:
        return abs(time.time() - _rotating(game)[0][2].stat().st_mtime)
    except (IndexError, OSError):
        return float("inf")


def listed(game: Path) -> list[Backup]:
    """The copies of a game that open at all, its mirror too, latest first."""
    found = []
    for path in [path for _, _, path in _rotating(game)] + _kept(game):
        with suppress(FileProblem):
            found.append(describe(path))
    if mirrored := mirror.place_of(game):
        with suppress(FileProblem):
            copy = describe(mirrored, is_mirror=True)
            found.insert(sum(backup.time > copy.time for backup in found), copy)
    return found


def latest_good(game: Path) -> Backup | None:
    return next(filter(is_good, listed(game)), None)


def is_good(backup: Backup) -> bool:
    try:
        soundness.check_file(backup.path)
    except FileProblem:
        return False
    return True


def offer(problem: FileProblem) -> None:
    """Adds the latest good backup to the refusal of a game that is lost or damaged."""
    if problem.kind not in _LOSSES:
        return
    problem.backup = backup = latest_good(problem.path)
    if backup:
        paths = {"backup": printable(str(backup.path)), "game": printable(str(problem.path))}
        problem.add("file-backup-offer", entry=str(backup.entries), time=backup.clock_time, **paths)
    elif problem.kind in (Trouble.EMPTY, Trouble.DAMAGED):
        problem.add("file-no-backup", folder=printable(str(folder_of(problem.path))))


def restore(backup: Path, target: Path) -> None:
    """Copies a backup to a new file, after checking all of it."""
    soundness.check_file(backup)
    with database.snapshot(backup) as copy:
        with translated(target):
            target.parent.mkdir(parents=True, exist_ok=True)
        database.publish(copy, target)


def restored_name(game: Path) -> Path:
    """The game's own name if nothing has it, since a damaged file is never overwritten."""
    return database.free_name(game.with_stem(f"{game.stem}-restored") if game.exists() else game)


def describe(path: Path, is_mirror: bool = False) -> Backup:
    with soundness.examining(path) as copy:
        tip = soundness.tip(copy)
    if not (isinstance(tip.time, float) and 0 <= tip.time < 2**34):
        raise FileProblem(Trouble.DAMAGED, path, cause=f"time {tip.time!r}")
    return Backup(path, tip.entries, tip.time, is_mirror)


def _rotating(game: Path) -> list[tuple[int, int, Path]]:
    """The serial number, entries and path of each, latest first."""
    names = ((_NAME.fullmatch(path.name), path) for path in files_of(game))
    return sorted(((int(name[1]), int(name[2]), path) for name, path in names if name), reverse=True)


def _kept(game: Path) -> list[Path]:
    return [path for path in files_of(game) if path.match("format-*.senate")]


def _prepared_folder(game: Path) -> Path:
    folder = folder_of(game)
    with translated(folder):
        folder.mkdir(exist_ok=True)
    return folder
