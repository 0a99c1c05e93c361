"""A vote by name, at one key a senator."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import ElidedLabel, Flow, column, row
from senate.desktop.kit.table import Cell, RowTable
from senate.desktop.kit.ui import plain_label
from senate.desktop.rome.senate.counting import ENTER, Vote
from senate.kernel.names import alphabetical
from senate.rome.state import Game

CLEARED = "roll-cleared"
"""The notice that offers to restore a roll call. It must go when the roll call does."""
# Digits and signs lie on the same keys in the Russian layout. Letters don't: its Н, for "нет", is on Y.
KEYS: dict[int, Vote] = {
    **dict.fromkeys((Qt.Key.Key_1, Qt.Key.Key_Plus), "for"),
    **dict.fromkeys((Qt.Key.Key_2, Qt.Key.Key_Minus), "against"),
    **dict.fromkeys((Qt.Key.Key_3, Qt.Key.Key_0), "abstain"),
    Qt.Key.Key_Space: "none",
}
LOOKS: dict[Vote, tuple[str, str, str]] = {
    "for": ("vote-for", "thumb-up-outline", "good"),
    "against": ("vote-against", "thumb-down-outline", "bad"),
    "abstain": ("roll-abstained", "minus", ""),
    "none": ("roll-vote-none", "", "muted"),
}


class RollCall(View[Game]):
    """It calls those present in the order of the printed sheet. A click on a name calls him again."""

    changed = Signal()
    entered = Signal()

    def __init__(self, console: Console[Game], calls: dict[str, Vote]) -> None:
        super().__init__(console)
        ui = self.ui
        self.calls = dict(calls)
        self._names: dict[str, str] = {}
        self._chosen: str | None = None
        self.name, self.coming, self.progress = ElidedLabel("figure"), ElidedLabel("muted"), plain_label(role="muted")
        self.table = RowTable(ui, ("field-name", "roll-vote"), stretch=0)
        self.table.picked.connect(self._choose)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.horizontalHeader().hide()
        answers = [ui.button(f"roll-{vote}", partial(self._answer, vote), role="row") for vote in LOOKS]
        tools = ui.tool("undo", "roll-back", self._step_back), ui.tool("delete-outline", "roll-clear", self._clear)
        for button in (*answers, *tools):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        keys = Flow(4, *answers)
        calling = column(row(self.progress, None, *tools, spacing=0), self.name, self.coming, keys, None, spacing=4)
        self.setLayout(row((calling, 3), (self.table, 2), spacing=12))

    @property
    def called(self) -> str | None:
        """Whose answer the next key is."""
        return self._chosen or next(iter(self._uncalled()), None)

    def who(self, vote: Vote) -> tuple[str, ...]:
        return tuple(key for key, said in self.calls.items() if said == vote and key in self.state.senators)

    def refresh(self) -> None:
        """One who answered and then left stays in the list, so that his vote can be struck out."""
        game = self.state
        names = {
            key: self.ui.say(game.account_names[key]) for key in game.senators if key in (*game.present, *self.calls)
        }
        self._names = dict(sorted(names.items(), key=lambda item: alphabetical(item[1])))
        self._chosen = self._chosen if self._chosen in names else None
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if vote := KEYS.get(event.key()):
            self._answer(vote)
        elif event.key() == Qt.Key.Key_Backspace:
            self._step_back()
        elif event.key() in ENTER and not self._uncalled():
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def _uncalled(self) -> list[str]:
        return [senator for senator in self._names if senator not in self.calls]

    def _show(self) -> None:
        words, called, uncalled = self.ui.words, self.called, self._uncalled()
        coming = next((senator for senator in uncalled if senator != called), None)
        self.name.setText(self._names[called] if called else words("roll-all-called"))
        hint = "" if called else words("roll-done")
        self.coming.setText(words("roll-next", senator=self._names[coming]) if coming else hint)
        self.progress.setText(words("roll-progress", called=len(self._names) - len(uncalled), all=len(self._names)))
        cells = {vote: Cell(words(key), icon=icon, tone=tone) for vote, (key, icon, tone) in LOOKS.items()}
        self.table.set_rows(
            {
                key: (
                    name if key in self.state.present else Cell(words("roll-absent", senator=name), tone="bad"),
                    cells[self.calls[key]] if key in self.calls else "",
                )
                for key, name in self._names.items()
            }
        )
        blocked = self.table.blockSignals(True)
        self.table.select([called] if called else [])
        self.table.blockSignals(blocked)
        if called:
            self.table.scrollTo(self.table.currentIndex(), self.table.ScrollHint.PositionAtCenter)

    def _choose(self) -> None:
        self._chosen = next(iter(self.table.selected()), None)
        self.name.setText(self._names.get(self.called or "", ""))
        self.setFocus()

    def _answer(self, vote: Vote) -> None:
        if senator := self.called:
            self._set({**{key: said for key, said in self.calls.items() if key != senator}, senator: vote})

    def _step_back(self) -> None:
        self._set(dict(list(self.calls.items())[:-1]))

    def _clear(self) -> None:
        if calls := self.calls:
            self._set({})
            self.ui.notify("roll-cleared", actions=[("agenda-restore", partial(self._set, calls))], key=CLEARED)

    def _set(self, calls: dict[str, Vote]) -> None:
        self.calls, self._chosen = calls, None
        self.refresh()
        self.setFocus()
        self.changed.emit()
