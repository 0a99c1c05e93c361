"""The game being set up, which every step reads and changes. It is kept on disk until the game is created."""

from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import QObject, Signal

from senate.desktop.drafts import DraftStore
from senate.folders import settings_folder
from senate.games import DEFAULT_GAME, rulebook_for
from senate.kernel.names import Name
from senate.language import Words
from senate.rome.state import Game
from senate.scenario.checks import findings
from senate.scenario.files import load_scenario
from senate.scenario.sample import in_language

RESTORE_NOTICE = "setup-restore"
"""The key of the notice that offers the position before the latest change. The next change withdraws it."""


class Setup(QObject):
    changed = Signal()
    replaced = Signal()
    """A whole other position has come, so inputs must show its values. `changed` follows."""

    def __init__(self, owner: QObject, words: Words) -> None:
        super().__init__(owner)
        self.game = DEFAULT_GAME
        self.state: Any = in_language(load_scenario().state, words)
        self.findings = findings(self.game, self.state)
        self.own_work = False
        """Holds something that is in no file, and would be a pity to lose."""
        self._store = DraftStore(self, settings_folder() / "new-game.draft")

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
        self._store.flush()

    def finish(self) -> None:
        if self.own_work:
            self.own_work = False
            self._store.discard()

    def unfinished(self) -> tuple[str, Any] | None:
        """The game and the position that an earlier set-up was left with."""
        return self._store.read(_decoded)

    def _take(self, state: Any, own_work: bool) -> None:
        self.state, self.own_work = state, own_work
        self.findings = findings(self.game, state)
        if own_work:
            self._store.keep(partial(msgspec.msgpack.encode, (self.game, state)))


def name_of(state: Any) -> Name:
    name: Name = (state if isinstance(state, Game) else state.board).name
    return name


def _decoded(data: bytes) -> tuple[str, Any]:
    game, state = msgspec.msgpack.decode(data, type=tuple[str, msgspec.Raw])
    return game, msgspec.msgpack.decode(state, type=rulebook_for(game).state_type)
