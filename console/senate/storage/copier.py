"""Makes backups and updates the mirror on a thread of its own, so that neither can fail or slow an action."""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from senate.storage import backups, mirror
from senate.storage.problems import Backup, FileProblem

Made = TypeVar("Made")

BACKUP_EVERY_SECONDS = 300.0
RETRY_SECONDS = 5.0
REPAINT_SECONDS = 0.1
REST_PER_SECOND_OF_WORK = 4
LONGEST_REST_SECONDS = 2.0


class Copier:
    """What falls due while it is busy is done once, from the file as it then stands."""

    def __init__(self, game: Path, rescue: Callable[[FileProblem], bool] = lambda _: False) -> None:
        """`rescue` hears of each failure to read the game, and says whether the game has moved to a sound file."""
        self.game, self._rescue = game, rescue
        self.backup_problem: FileProblem | None = None
        self.mirror_problem: FileProblem | None = None
        self._backup_due = self._mirror_due = False
        self._next_backup: float | None = None
        self._next_retry: float | None = 0.0
        self._worker: threading.Thread | None = None
        self._due = threading.Lock()
        self._copying = threading.RLock()
        self._hurry = threading.Event()

    @property
    def mirror(self) -> Path | None:
        return mirror.place_of(self.game)

    def mirror_to(self, folder: Path | None) -> Path | None:
        """Starts a mirror, and returns once its first copy is there. `None` stops it, and leaves the copy."""
        with self._copying:
            if folder is None:
                mirror.remember(self.game, None)
            else:
                self._from_sound_game(lambda game: mirror.start(game, folder))
            self.mirror_problem = None
            return self.mirror

    def back_up(self) -> Backup:
        with self._copying:
            backup = self._from_sound_game(backups.make)
            self.backup_problem = None
            return backup

    def follow(self, game: Path) -> None:
        """The game has moved to another file."""
        self.game = game
        self.backup_problem = self.mirror_problem = None
        self.changed(milestone=True)

    def changed(self, *, milestone: bool) -> None:
        now = time.monotonic()
        if self._next_backup is None:
            self._next_backup = now + BACKUP_EVERY_SECONDS - backups.seconds_since_last(self.game)
        backup = milestone or now >= self._next_backup
        if backup:
            self._next_backup = now + BACKUP_EVERY_SECONDS
        self._ask(backup)

    def retry(self) -> None:
        """Called often: brings up to date a mirror that a crash left behind, and tries again whatever failed."""
        if self._next_retry is not None and time.monotonic() >= self._next_retry:
            self._next_retry = None
            self._ask(self.backup_problem is not None)

    def finish(self) -> None:
        """Waits for the copies that are due."""
        while (worker := self._worker) and worker.is_alive():
            self._hurry.set()
            worker.join()
            self._hurry.clear()

    def _ask(self, backup: bool) -> None:
        mirrored = self.mirror is not None or self.mirror_problem is not None
        with self._due:
            self._backup_due |= backup
            self._mirror_due |= mirrored
            if (backup or mirrored) and not (self._worker and self._worker.is_alive()):
                worker = threading.Thread(target=self._work, name="copier")
                worker.start()
                self._worker = worker

    def _work(self) -> None:
        # A copy follows an action, and would vie for the interpreter with the window that is showing it.
        self._hurry.wait(REPAINT_SECONDS)
        while True:
            with self._due:
                backup, mirrored = self._backup_due, self._mirror_due
                self._backup_due = self._mirror_due = False
                if not (backup or mirrored):
                    self._worker = None
                    return
            started = time.monotonic()
            with self._copying:
                if mirrored:
                    self.mirror_problem = self._attempt(self._update_mirror)
                if backup:
                    self.backup_problem = self._attempt(backups.make)
            # A script that writes without pause must not keep a core busy with copies.
            self._hurry.wait(min((time.monotonic() - started) * REST_PER_SECOND_OF_WORK, LONGEST_REST_SECONDS))

    def _update_mirror(self, game: Path) -> None:
        if place := self.mirror:
            mirror.update(game, place)

    def _from_sound_game(self, copy: Callable[[Path], Made]) -> Made:
        game = self.game
        try:
            return copy(game)
        except FileProblem as problem:
            if problem.path != game or not self._rescue(problem):
                raise
        return copy(self.game)

    def _attempt(self, copy: Callable[[Path], object]) -> FileProblem | None:
        try:
            self._from_sound_game(copy)
        except FileProblem as problem:
            self._next_retry = time.monotonic() + RETRY_SECONDS
            return problem
        return None
