"""Which kept drafts are free to be restored. An open editor locks its own, and a crashed one's lock lapses."""

import contextlib
from pathlib import Path

from PySide6.QtCore import QLockFile

from senate.kernel.phrases import Phrase, phrase
from senate.scenario.editing import recovery


def waiting(game: str) -> list[tuple[Path, recovery.Kept]]:
    """Newest first."""
    found = []
    for path, kept in recovery.waiting():
        if kept.draft.game == game and (lock := claim(path)):
            lock.unlock()
            found.append((path, kept))
    return found


def offer_of(kept: recovery.Kept) -> Phrase:
    return phrase("editor-draft-found", name=kept.name, count=kept.places, rome=kept.draft.game == "rome")


def claim(path: Path) -> QLockFile | None:
    """The draft's lock, unless another editor holds it."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)
    return lock if lock.tryLock(0) else None
