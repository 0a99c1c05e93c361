"""Keeps an open game saved whatever befalls its file: waits out a lock, and moves away from damage."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeAlias

from senate.kernel.phrases import Phrase, phrase
from senate.kernel.rulebook import State
from senate.storage import database, mirror, soundness, whereabouts
from senate.storage.copier import Copier
from senate.storage.game_file import GLANCE_SECONDS, GameFile
from senate.storage.problems import FileProblem, Trouble, printable
from senate.storage.rescue import Rescuer
from senate.storage.stored_game import Changes, StoredGame

Pause: TypeAlias = Callable[[FileProblem | None, float], bool]
"""Called between tries to write, with the lock on the file (`None` if another thread is busy) and the seconds waited.

No lock is held meanwhile. It returns whether to try again.
"""

_NOT_TAKEN = phrase("file-not-taken")
_FILE_STILL_WHOLE = (Trouble.FULL, Trouble.READ_ONLY, Trouble.LOCKED, Trouble.CLOSED)


class Rescue(NamedTuple):
    path: Path
    phrases: tuple[Phrase, ...]


def pause_quietly(lock: FileProblem | None, waited: float) -> bool:
    time.sleep(GLANCE_SECONDS / 2)
    return lock is None or waited < database.LOCK_WAIT_SECONDS


class Keeper(Generic[State]):
    """Safe across threads. Nobody waits for the file while holding `lock`, so no thread stalls the window."""

    def __init__(self, game: StoredGame[State]) -> None:
        self._game = game
        self.lock = threading.RLock()
        self.copies = Copier(game.file.path, self._heard_of)
        self.rescuer = Rescuer(game)
        self.waiting: Callable[[], AbstractContextManager[Pause]] = lambda: nullcontext(pause_quietly)
        """Gives each write its way to wait."""
        self.moves_on = {Trouble.DAMAGED, Trouble.FOREIGN}
        """What makes play move to a rescued file by itself. After any other loss it gets a spare copy, and stops."""
        self.rescues: list[Rescue] = []
        self.trouble: FileProblem | None = None
        self._is_suspect = False
        """Damage was found, and no disk would take a rescued file."""
        self._unreadable = self._closed = False
        if whereabouts.of(game.file.path).identity != game.founding.identity:
            whereabouts.note(game.file.path, game.founding.identity)

    @property
    def is_only_in_memory(self) -> bool:
        return self.trouble is not None and self.trouble.kind not in _FILE_STILL_WHOLE and not self.rescuer.spare

    @contextmanager
    def changing(self) -> Iterator[Changes]:
        """As `StoredGame.changing`. The caller's block runs once, however many tries the writing takes."""
        started, rescues = time.monotonic(), len(self.rescues)
        with self.waiting() as pause:
            while True:
                begun = decided = locked = None
                if self.lock.acquire(timeout=GLANCE_SECONDS):
                    try:
                        self._check_footing()
                        with self._game.changing(patient=False) as begun:
                            yield begun
                            decided = begun
                        if self.trouble and (decided.entry or decided.records):
                            self._recovered()
                        return
                    except FileProblem as problem:
                        if decided and self._save_elsewhere(decided, problem):
                            return
                        if not begun and len(self.rescues) == rescues and self._rescue(problem):
                            continue
                        if begun or problem.kind is not Trouble.LOCKED:
                            raise self._stopped_by(problem, _NOT_TAKEN) from problem.__cause__
                        locked = problem
                    finally:
                        self.lock.release()
                if not pause(locked, time.monotonic() - started):
                    raise self._stopped_by(locked or FileProblem(Trouble.LOCKED, self._game.file.path), _NOT_TAKEN)

    def refresh(self) -> None:
        if not self.lock.acquire(timeout=GLANCE_SECONDS):
            return
        try:
            self._check_footing()
            self._game.catch_up(patient=False)
            if self._unreadable:
                self._recovered()
            self.copies.retry()
        except FileProblem as problem:
            if problem.kind not in (Trouble.LOCKED, Trouble.CLOSED) and not self._rescue(problem):
                self._unreadable = True
                self._stopped_by(problem)
        finally:
            self.lock.release()

    def move_to(self, path: Path) -> None:
        with self.lock:
            with suppress(FileProblem):
                self._game.catch_up(patient=False)
            self._game.write_copy(path)
            self._carry_on_in(path)

    def close(self) -> None:
        """Memory is about to go, so this is the last chance to find that the file doesn't hold the game."""
        self.copies.finish()
        with self.lock:
            if not self._closed:
                try:
                    self._check_footing()
                    self._game.catch_up(patient=False)
                    soundness.check_file(self._game.file.path, database.BRIEF_WAIT_SECONDS)
                    self.rescuer.drop_spare()
                except FileProblem as problem:
                    if problem.kind is not Trouble.LOCKED and not self._rescue(problem):
                        self.trouble = problem
                        self.rescuer.keep_spare()
                finally:
                    self._closed = True
                    self._game.file.close()
                self._note_progress()
        self.copies.finish()

    def _heard_of(self, problem: FileProblem) -> bool:
        """The copier has failed to read the game's file. True if the game is in a sound one again."""
        with self.lock:
            return problem.path != self._game.file.path or self._rescue(problem)

    def _rescue(self, problem: FileProblem) -> bool:
        if self._closed or problem.kind not in self.moves_on:
            return False
        try:
            self._escape(problem.reason)
        except FileProblem:
            self.trouble, self._is_suspect = problem, True
            return False
        return True

    def _check_footing(self) -> None:
        """Follows a move made by another process, and keeps off a file that was found damaged until it is sound."""
        if self._closed:
            return
        if self._is_suspect:
            soundness.check_file(self._game.file.path, database.BRIEF_WAIT_SECONDS)
            self._is_suspect = False
        if self.rescuer.has_moved():
            self._escape(phrase("safety-moved-by-another"))

    def _escape(self, why: Phrase) -> None:
        with suppress(FileProblem):
            self._game.catch_up(patient=False)
        self._carry_on_in(path := self.rescuer.refuge())
        self.rescues.append(Rescue(path, (why, phrase("safety-rescued", path=printable(str(path))))))

    def _carry_on_in(self, path: Path) -> None:
        old = self._game.file
        self._game.file = new = GameFile(path)
        old.close()
        self.rescuer.left(old.path)
        if (mirrored := mirror.place_of(old.path)) and mirrored != new.path and old.path != new.path:
            with suppress(FileProblem):
                mirror.remember(new.path, mirrored)
                mirror.remember(old.path, None)
        self.copies.follow(new.path)
        self._game.outside_changes += 1
        self._is_suspect = False
        self._recovered()

    def _save_elsewhere(self, decided: Changes, problem: FileProblem) -> bool:
        """Damage that only the writing itself met. The decision stands if the rescued file is where ours was."""
        before = self._game.progress
        if not self._rescue(problem):
            return False
        with suppress(FileProblem):
            with self._game.changing() as again:
                if is_unmoved := self._game.progress == before:
                    again.entry, again.retry_key, again.records = decided.entry, decided.retry_key, decided.records
            return is_unmoved
        return False

    def _recovered(self) -> None:
        self.trouble, self._unreadable = None, False
        self.rescuer.drop_spare()

    def _stopped_by(self, problem: FileProblem, *consequences: Phrase) -> FileProblem:
        problem.phrases += consequences
        if problem.kind not in _FILE_STILL_WHOLE:
            self.rescuer.keep_spare()
        self.trouble = problem
        return problem

    def _note_progress(self) -> None:
        path, identity = self._game.file.path, self._game.founding.identity
        before = whereabouts.of(path, identity).reached
        reached = (*(mark for mark in before if not self._game.holds(mark)), self._game.progress)
        if reached != before:
            whereabouts.note(path, identity, reached=reached)
