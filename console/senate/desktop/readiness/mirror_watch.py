"""Reads the mirror itself: the copier notices a missing stick only at the next action."""

from contextlib import suppress
from pathlib import Path

from senate.desktop.readiness import disks
from senate.desktop.readiness.verdicts import Mirror
from senate.storage import database, soundness
from senate.storage.copier import Copier
from senate.storage.problems import FileProblem


class MirrorWatch:
    """For a worker thread, since a stick may be slow to answer."""

    def __init__(self, copies: Copier) -> None:
        self._copies = copies
        self._found_current: object = None

    def look(self) -> Mirror:
        game, place, problem = self._copies.game, self._copies.mirror, self._copies.mirror_problem
        own = disks.disk_of(game)
        spare = [stick for stick in disks.sticks() if disks.are_apart(own, disks.disk_of(stick.root)) is not False]
        there = disks.disk_of(place.parent) if place else None
        return Mirror(
            place,
            in_reach=there is not None,
            apart=disks.are_apart(own, there),
            current=place is not None and self._is_current(game, place),
            failure=problem.reason if problem else None,
            stick=spare[0] if len(spare) == 1 else None,
        )

    def _is_current(self, game: Path, place: Path) -> bool:
        """Every page of the copy is checked, but only once for as long as neither file changes."""
        with suppress(FileProblem, OSError):
            progress, file = soundness.progress_of(game, database.BRIEF_WAIT_SECONDS), place.stat()
            now = place, progress, file.st_mtime_ns, file.st_size
            if now == self._found_current or (
                soundness.progress_of(place, database.BRIEF_WAIT_SECONDS) == progress
                and soundness.file_holds(place, progress)
            ):
                self._found_current = now
                return True
        return False
