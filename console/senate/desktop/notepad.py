"""What is half filled in on this laptop's forms, kept outside the game file so that it outlives a crash."""

from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

import msgspec
from PySide6.QtCore import QObject, QTimer

from senate.folders import settings_folder

SAVE_AFTER_MS = 500

Draft = TypeVar("Draft")


class Notepad(QObject):
    """A draft that can't be kept or read back is only a form to fill in again, so failures pass in silence."""

    def __init__(self, owner: QObject, game_identity: str) -> None:
        super().__init__(owner)
        self._path = settings_folder() / "forms" / f"{game_identity.encode().hex()[:64]}.json"
        self._timer = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS)
        self._timer.timeout.connect(self._write)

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
            self._timer.start()

    def flush(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._write()

    @cached_property
    def _drafts(self) -> dict[str, Any]:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=dict[str, Any])
        except (OSError, ValueError, msgspec.DecodeError):
            return {}

    def _write(self) -> None:
        with suppress(OSError, UnicodeError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # A crash halfway through must not take the earlier drafts with it.
            fresh = self._path.with_suffix(".new")
            fresh.write_bytes(msgspec.json.encode({form: draft for form, draft in self._drafts.items() if draft}))
            fresh.replace(self._path)
