"""Work that is in no game or scenario yet, kept on this laptop so that it outlives a crash."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal

from senate.folders import settings_folder
from senate.kernel.phrases import Problem
from senate.scenario.saving import save_bytes

SAVE_AFTER_MS = 500

Draft = TypeVar("Draft")


class DraftStore(QObject):
    """One draft's file, written whole or not at all, soon after each change."""

    failed = Signal(object)
    """With the `Problem`. A draft that can't be kept must not get in the way of the work itself."""

    def __init__(self, owner: QObject, path: Path) -> None:
        super().__init__(owner)
        self.path = path
        self._unsaved: Callable[[], bytes | None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS)
        self._timer.timeout.connect(self.flush)

    def read(self, decode: Callable[[bytes], Draft]) -> Draft | None:
        """`None` if there is none, or none that can be read."""
        try:
            return decode(self.path.read_bytes())
        except (OSError, ValueError, msgspec.DecodeError, Problem):
            return None

    def keep(self, encode: Callable[[], bytes | None]) -> None:
        """`encode` is called when the file is due. Its `None` says that nothing is left to keep."""
        self._unsaved = encode
        if not self._timer.isActive():
            self._timer.start()

    def discard(self) -> None:
        self._unsaved = None
        with suppress(OSError):
            self.path.unlink()

    def flush(self) -> bool:
        """False if something could not be kept."""
        self._timer.stop()
        encode, self._unsaved = self._unsaved, None
        try:
            if encode:
                self.discard() if (data := encode()) is None else save_bytes(self.path, data)
        except UnicodeError:
            return False
        except Problem as problem:
            self.failed.emit(problem)
            return False
        return True


class Notepad:
    """A game's half-filled forms. One that is lost is only a form to fill in again, so failures pass in silence."""

    def __init__(self, owner: QObject, game_identity: str) -> None:
        self._store = DraftStore(owner, settings_folder() / "forms" / f"{game_identity.encode().hex()[:64]}.json")

    def recall(self, form: str, kind: type[Draft]) -> Draft | None:
        try:
            return msgspec.convert(self._drafts[form], kind, str_keys=True)
        except (KeyError, msgspec.ValidationError):
            return None

    def keep(self, form: str, draft: object) -> None:
        """An empty draft is forgotten."""
        plain = msgspec.to_builtins(draft, str_keys=True) if draft else None
        if self._drafts.get(form) != plain:
            self._drafts[form] = plain
            self._store.keep(self._encoded)

    def flush(self) -> None:
        self._store.flush()

    def discard(self) -> None:
        self._store.discard()

    @cached_property
    def _drafts(self) -> dict[str, Any]:
        return self._store.read(msgspec.json.Decoder(dict[str, Any]).decode) or {}

    def _encoded(self) -> bytes:
        return msgspec.json.encode({form: draft for form, draft in self._drafts.items() if draft})
