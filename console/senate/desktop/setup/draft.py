"""The game being set up, which every step reads and changes. It is kept on disk until the game is created."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal

from senate.folders import settings_folder
from senate.games import DEFAULT_GAME, rulebook_for
from senate.kernel.names import Name
from senate.kernel.phrases import Problem
from senate.rome.state import Game
from senate.scenario.checks import findings
from senate.scenario.files import load_scenario
from senate.scenario.saving import save_bytes

RESTORE_NOTICE = "setup-restore"
"""The key of the notice that offers the position before the latest change. The next change withdraws it."""

_SAVED_AFTER_MS = 400


class Setup(QObject):
    changed = Signal()
    replaced = Signal()
    """A whole other position has come, so inputs must show its values. `changed` follows."""

    def __init__(self, owner: QObject | None = None) -> None:
        super().__init__(owner)
        self.game = DEFAULT_GAME
        self.state: Any = load_scenario().state
        self.findings = findings(self.game, self.state)
        self.own_work = False
        """Holds something that is in no file, and would be a pity to lose."""
        self._unsaved = False
        self._saver = QTimer(self, singleShot=True, interval=_SAVED_AFTER_MS)
        self._saver.timeout.connect(self.save)

    @property
    def is_rome(self) -> bool:
        return isinstance(self.state, Game)

    @property
    def name(self) -> Name:
        return name_of(self.state)

    def edit(self, state: Any) -> None:
        if state != self.state:
            self._take(state, own_work=True)
            self.changed.emit()

    def start_from(self, game: str, state: Any, *, own_work: bool) -> None:
        self.save()
        self.game = game
        self._take(state, own_work)
        self.replaced.emit()
        self.changed.emit()

    def save(self) -> None:
        """A draft that can't be kept must not get in the way of the game itself."""
        if self._unsaved:
            self._unsaved = False
            with suppress(Problem):
                save_bytes(_draft_path(), msgspec.msgpack.encode((self.game, self.state)))

    def finish(self) -> None:
        self._unsaved = False
        if self.own_work:
            self.own_work = False
            with suppress(OSError):
                _draft_path().unlink()

    def _take(self, state: Any, own_work: bool) -> None:
        self.state, self.own_work = state, own_work
        self.findings = findings(self.game, state)
        self._unsaved = own_work
        if own_work:
            self._saver.start()


def name_of(state: Any) -> Name:
    name: Name = (state if isinstance(state, Game) else state.board).name
    return name


def unfinished() -> tuple[str, Any] | None:
    """The game and the position that an earlier set-up was left with."""
    try:
        game, state = msgspec.msgpack.decode(_draft_path().read_bytes(), type=tuple[str, msgspec.Raw])
        return game, msgspec.msgpack.decode(state, type=rulebook_for(game).state_type)
    except (OSError, msgspec.DecodeError, Problem):
        return None


def _draft_path() -> Path:
    return settings_folder() / "new-game.draft"
