"""Amending or striking an old entry. Nothing changes until the organiser has seen the preview and confirms it."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QRadioButton

from senate.desktop.console import Console, View
from senate.desktop.history.drafts import AmendmentDraft
from senate.desktop.history.preview import Preview
from senate.desktop.history.replay import Replay
from senate.desktop.kit.layouts import clear, column, framed, row, scrolling
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import plain_label, set_role, show_text
from senate.desktop.order_fields import Incomplete, OrderFields
from senate.kernel.amendment import Amendment
from senate.kernel.names import Name
from senate.kernel.phrases import Problem, phrase
from senate.kernel.records import Order, tag_of
from senate.reports import narration
from senate.reports.logbook import order_titles
from senate.reports.options import options


class AmendPanel(View[Any]):
    finished = Signal()
    edited = Signal()

    def __init__(self, console: Console[Any], entry: int, original: Order) -> None:
        super().__init__(console)
        ui, history = self.ui, console.session.history
        self.entry, self._original = entry, original
        self.amendment: Amendment[Any] | None = None
        """`None` while there is nothing to confirm."""
        fork, self._was, _ = history.now.around(entry)
        self._then = history.state_of(fork)
        self._replay = Replay(self, console.session, entry)
        self._replay.finished.connect(self.invalidate)
        self.was, self.status = plain_label(wrap=True), plain_label(wrap=True)
        self.replacing, self.striking, self.kind = QRadioButton(), QRadioButton(), Picker()
        self.replacing.setChecked(True)
        self._form = column()
        self.fields = self._new_fields(type(original))
        self.reason = ui.line_edit("history-replacement-reason")
        self.reason.setText(original.override or "")
        self.preview = Preview(console, entry)
        self.confirm = ui.button("history-confirm", self._confirm, "check", "primary")
        self.abandon = ui.button("history-let-stand", self.finished.emit)
        for signal in (self.striking.toggled, self.reason.textChanged, self.preview.ruled):
            signal.connect(self._edit)
        self.kind.activated.connect(self._change_kind)
        mode = column(row(self.striking, 6, self.replacing, None), self.kind)
        body = column(self.was, mode, self._form, self.reason, self.preview, None, margins=(0, 0, 4, 0))
        foot = (self.preview.summary, self.status, row(self.confirm, self.abandon, None))
        content = column((scrolling(body, sideways=False), 1), *foot, margins=10, spacing=6)
        self.setLayout(column(framed(content, "card")))

    def set_striking(self, striking: bool) -> None:
        (self.striking if striking else self.replacing).setChecked(True)

    def draft(self) -> AmendmentDraft:
        written, tag = self.console.session.history.entry(self.entry).time, tag_of(self.fields.kind)
        striking, rulings = self.striking.isChecked(), dict(self.preview.rulings)
        return AmendmentDraft(self.entry, written, striking, tag, self.fields.draft(), self.reason.text(), rulings)

    def restore(self, draft: AmendmentDraft) -> None:
        kinds = {tag_of(kind): kind for kind in self.console.session.rulebook.orders}
        self.fields = self._new_fields(kinds.get(draft.order, self.fields.kind))
        self.fields.restore(draft.fields)
        self.preview.rulings.update(draft.rulings)
        self.reason.setText(draft.reason)
        self.set_striking(draft.striking)

    def refresh(self) -> None:
        history, words = self.console.session.history, self.ui.words
        self.replacing.setText(words("history-replace-with"))
        self.striking.setText(words("history-strike-out"))
        self.kind.set_options(order_titles(history.rulebook, words))
        self.kind.set_value(self.fields.kind)
        self.ui.enable(self.kind, self.replacing.isChecked(), "why-striking")
        self.fields.setVisible(self.replacing.isChecked())
        self.amendment, liftable = None, False
        try:
            liftable = self._show(self._replay.outcome(self._replacement(), self.preview.rulings))
        except Problem as problem:
            self.preview.set_shown(False)
            self._say(self.ui.explain(problem), "muted" if isinstance(problem, Incomplete) else "bad")
        self.reason.setVisible(self.replacing.isChecked() and (liftable or bool(self.reason.text())))
        self.ui.enable(self.confirm, self.amendment is not None and self.amendment.ok, Name(self.status.text()))
        told = narration.account_of_act(history.rulebook, self.state, self._was).headline(words)
        self.was.setText(words("amend-was", entry=str(self.entry), told=told))

    def _show(self, outcome: Amendment[Any] | None) -> bool:
        """Returns whether to ask for a reason. That stays as it was while the replay runs."""
        words = self.ui.words
        if outcome is None:
            self._say(words("history-replaying"), "muted")
            self.preview.show_pending()
            return not self.reason.isHidden()
        liftable = bool(outcome.refusals) and not any(refusal.firm for refusal in outcome.refusals)
        self._was, unchanged = outcome.original, outcome.replacement == outcome.original
        self.preview.set_shown(not unchanged)
        if unchanged:
            self._say(words("history-unchanged"), "muted")
            return liftable
        self.preview.show_amendment(outcome)
        self.amendment = outcome
        if outcome.refusals:
            self._say(words("history-replacement-refused", liftable=liftable), "bad")
        else:
            self._say(words("history-conflicts", count=len(outcome.conflicts)) if outcome.conflicts else "", "warn")
        return liftable

    def _say(self, text: str, role: str) -> None:
        show_text(self.status, text)
        set_role(self.status, role)

    def _replacement(self) -> Order | None:
        if self.striking.isChecked():
            return None
        return replace(self.fields.order(), override=self.reason.text().strip() or None)

    def _new_fields(self, kind: type[Order]) -> OrderFields:
        fields = OrderFields(self.console, kind, options=self._options)
        if kind is type(self._original):
            fields.load(self._original)
        fields.changed.connect(self._edit)
        clear(self._form)
        self._form.addWidget(fields)
        return fields

    def _options(self, kind: str) -> dict[str, str]:
        """All that an order could name at the time of the entry, such as a legion since disbanded."""
        rulebook = self.console.session.rulebook
        usual, known = options(rulebook, self._then, kind, self.ui.words), rulebook.directory(self._then, kind)
        return usual | {key: self.ui.say(name) for key, name in known.items() if key not in usual}

    def _change_kind(self) -> None:
        if self.kind.value() is not self.fields.kind:
            self.fields = self._new_fields(self.kind.value())
            self._edit()

    def _edit(self) -> None:
        self.edited.emit()
        self.invalidate()

    def _confirm(self) -> None:
        amendment = self.amendment
        if amendment is None:
            return
        # The cards and coins are to be dealt with after the panel has gone.
        chores = self.preview.chores
        self.hide()
        if self.console.change(lambda session: session.amend(amendment, self.ui.operator, catch_up=True)):
            done = phrase("history-amended", entry=str(self.entry), struck=amendment.replacement.order is None)
            self.ui.notify(done, *chores, tone="warn" if chores else "good")
            self.finished.emit()
        else:
            self.show()
