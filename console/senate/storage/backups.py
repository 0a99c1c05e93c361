"""Rotating backups in a folder beside the game, and the way back from one."""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from senate.disk import make_folder_for
from senate.storage import database, mirror, soundness, whereabouts
from senate.storage.problems import Backup, FileProblem, Trouble, printable, translated

KEPT = 20
_NAME = re.compile(r"([0-9]+)-entry-[0-9]+\.senate")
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
        progress, earlier = soundness.progress(copy), _rotating(game)
        tip, serial = progress.tip, earlier[0][0] + 1 if earlier else 1
        path = _prepared_folder(game) / f"{serial:04}-entry-{tip.entries}.senate"
        # Another process can take the same name only for the same entries.
        database.publish(copy, path, replace=True)
        # A backup with play that the game lacks stays: it is another game's, or was played on, or is the later copy.
        found = described(old for _, old in earlier)
        outdone = [old for old in found if old.progress and soundness.holds(copy, old.progress)]
    for old in outdone[KEPT - 1 :]:
        with suppress(OSError):
            old.path.unlink()
    return Backup(path, tip.entries, tip.time, progress=progress)


def keep_before_migration(game: Path, found: int) -> None:
    """This copy is outside the rotation: it is the last that the older release can open."""
    with database.snapshot(game) as copy, translated(game):
        soundness.check_contents(copy)
        database.publish(copy, database.free_name(_prepared_folder(game) / f"format-{found}.senate"))


def seconds_since_last(game: Path) -> float:
    identity = identity_at(game)
    with suppress(OSError):
        for backup in described(path for _, path in _rotating(game)):
            if backup.identity == identity:
                return abs(time.time() - backup.path.stat().st_mtime)
    return float("inf")


def identity_at(game: Path) -> str | None:
    """Which game a path holds. If its file can't say, the one that was last opened or backed up there."""
    with suppress(FileProblem), soundness.examining(game, database.BRIEF_WAIT_SECONDS) as file:
        for identity, *_ in soundness.rows_of(file, "game"):
            return str(identity)
    known = whereabouts.of(game)
    with suppress(OSError):
        latest = next(described(path for _, path in _rotating(game)), None)
        if latest and latest.path.stat().st_mtime > known.seen:
            return latest.identity
    return known.identity or None


def listed(game: Path, identity: str | None = None) -> list[Backup]:
    """The copies of a game that open at all, latest first: its backups, its mirror, and what was rescued from it."""
    identity = identity or identity_at(game)
    found = [backup for backup in _in_folder(game) if identity in (None, backup.identity)]
    mirrored = [replace(copy, is_mirror=True) for copy in described(filter(None, [mirror.place_of(game)]))]
    # The files in which play went on after this one, and after those.
    places = [game]
    for place in places:
        places += [path for path in whereabouts.of(place, identity).copies if path not in places]
    for copy in (*mirrored, *(replace(copy, is_rescued=True) for copy in described(places[1:]))):
        if identity in (None, copy.identity):
            found.insert(sum(backup.time > copy.time for backup in found), copy)
    return found


def of_other_games(game: Path) -> list[Backup]:
    """The backups left by games that had this name before."""
    identity = identity_at(game)
    return [backup for backup in _in_folder(game) if identity not in (None, backup.identity)]


def latest_good(game: Path) -> Backup | None:
    return next(filter(is_good, listed(game)), None)


def is_good(backup: Backup) -> bool:
    with suppress(FileProblem):
        soundness.check_file(backup.path)
        return True
    return False


def offer(problem: FileProblem) -> None:
    """Adds the latest good backup to the refusal of a game that is lost or damaged."""
    if problem.kind not in _LOSSES:
        return
    problem.backup = backup = latest_good(problem.path)
    if backup:
        offered = "file-rescued-offer" if backup.is_rescued else "file-backup-offer"
        problem.add(offered, game=printable(str(problem.path)), **backup.details)
    elif problem.kind in (Trouble.EMPTY, Trouble.DAMAGED):
        problem.add("file-no-backup", folder=printable(str(folder_of(problem.path))))


def restore(backup: Path, target: Path) -> None:
    """Copies a backup to a new file, after checking all of it."""
    soundness.check_file(backup)
    with database.snapshot(backup) as copy:
        with translated(target):
            make_folder_for(target)
        database.publish(copy, target)


def restored_name(game: Path) -> Path:
    """The game's own name if nothing has it, since a damaged file is never overwritten."""
    return database.free_name(game.with_stem(f"{game.stem}-restored") if game.exists() else game)


def describe(path: Path, is_mirror: bool = False) -> Backup:
    progress = soundness.progress_of(path, database.BRIEF_WAIT_SECONDS)
    tip = progress.tip
    if not (isinstance(tip.time, float) and 0 <= tip.time < 2**34):
        raise FileProblem(Trouble.DAMAGED, path, cause=f"time {tip.time!r}")
    return Backup(path, tip.entries, tip.time, is_mirror, progress)


def described(paths: Iterable[Path]) -> Iterator[Backup]:
    for path in paths:
        with suppress(FileProblem):
            yield describe(path)


def _in_folder(game: Path) -> list[Backup]:
    kept = (path for path in files_of(game) if path.match("format-*.senate"))
    return list(described([*(path for _, path in _rotating(game)), *kept]))


def _rotating(game: Path) -> list[tuple[int, Path]]:
    """The serial number and path of each, latest first."""
    names = ((_NAME.fullmatch(path.name), path) for path in files_of(game))
    return sorted(((int(name[1]), path) for name, path in names if name), reverse=True)


def _prepared_folder(game: Path) -> Path:
    with translated(folder := folder_of(game)):
        folder.mkdir(exist_ok=True)
    return folder
