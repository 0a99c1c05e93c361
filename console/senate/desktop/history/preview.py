"""What an amendment would do: to the entry, to later orders, to the coins and to the cards."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import Flow, column, framed, row
from senate.desktop.kit.ui import Ui, plain_label, set_role, show_text
from senate.kernel.amendment import Amendment, Remedy, Revision, Ruling
from senate.kernel.phrases import Phrase, phrase
from senate.reports import amendments, narration

MOST_SHOWN = 40
TONES = {"conflict": "bad", "kept": "warn", "trimmed": "warn", "dropped": "muted", "changed": "strong"}


class RevisionRow(QFrame):
    """A later order that the amendment touches. One that would be refused can be kept, with a reason, or dropped."""

    ruled = Signal(int, object)
    """The entry, and its `Ruling`."""

    def __init__(self, ui: Ui, entry: int, usual_reason: Phrase) -> None:
        super().__init__()
        self._ui, self._entry, self._usual_reason = ui, entry, usual_reason
        self.setProperty("role", "card")
        self.fate, self.told = plain_label(wrap=True), plain_label(wrap=True)
        self.effect = plain_label(role="muted", wrap=True)
        self.keep = ui.button("history-keep", self._keep, "gavel", "chip")
        self.drop = ui.button("history-drop", lambda: self.ruled.emit(entry, None), "close", "chip")
        self.drop_lines = ui.button("history-drop", lambda: self.ruled.emit(entry, Remedy.DROP_LINES), "close", "chip")
        for choice in (self.keep, self.drop, self.drop_lines):
            choice.setCheckable(True)
        self.reason = ui.line_edit(usual_reason)
        self.reason.textEdited.connect(self._keep)
        choices = Flow(4, self.keep, self.drop, self.drop_lines)
        self.setLayout(column(self.fate, self.told, self.effect, choices, self.reason, spacing=2, margins=(8, 6, 8, 6)))

    def show_revision(self, revision: Revision, told: str, effect: str) -> None:
        fate = amendments.fate(revision)
        self.fate.setText(self._ui.words("history-fate", entry=str(self._entry), fate=phrase(f"amend-fate-{fate}")))
        set_role(self.fate, TONES[fate])
        self.told.setText(told)
        self.effect.setText(effect)
        self.keep.setVisible(bool(revision.refusals) and revision.can_keep)
        self.drop.setVisible(bool(revision.refusals))
        self.keep.setChecked(fate == "kept")
        self.drop.setChecked(fate == "dropped")
        self.drop_lines.setText(self._ui.words("history-drop-lines", count=len(revision.refused_lines)))
        self.drop_lines.setVisible(revision.trimmed is not None)
        self.drop_lines.setChecked(fate == "trimmed")
        self.reason.setVisible(fate == "kept")

    def _keep(self) -> None:
        self.ruled.emit(self._entry, self.reason.text().strip() or self._ui.say(self._usual_reason))


class Preview(QWidget):
    ruled = Signal()

    def __init__(self, console: Console[Any], entry: int) -> None:
        super().__init__()
        self._console, ui = console, console.ui
        self._usual_reason = phrase("amend-kept-reason", entry=str(entry))
        self._amendment: Amendment[Any] | None = None
        self.rulings: dict[int, Ruling] = {}
        self.rows: dict[int, RevisionRow] = {}
        self.chores: list[Phrase] = []
        """The coins to move and the cards to reprint."""
        self.becomes, self.refusals = plain_label(role="strong", wrap=True), plain_label(role="bad", wrap=True)
        self.payers = plain_label(role="strong", wrap=True)
        self.consequences, self._later = plain_label(wrap=True), plain_label(role="muted", wrap=True)
        self.keep_all = ui.button("history-keep-all", lambda: self._rule_on_all(keep=True), role="chip")
        self.drop_all = ui.button("history-drop-all", lambda: self._rule_on_all(keep=False), role="chip")
        self._list, self._more = column(spacing=4), plain_label(role="muted")
        self._sequel = framed(column(self.consequences, row((self._later, 1), self.keep_all, self.drop_all), spacing=4))
        self.summary = framed(column(self.payers, self.refusals, self._sequel, spacing=4))
        """Goes beside the button that confirms, where it can't be scrolled away."""
        self.setLayout(column(self.becomes, self._list, self._more, spacing=4))

    def set_shown(self, shown: bool) -> None:
        self.setVisible(shown)
        self.summary.setVisible(shown)

    def show_amendment(self, amendment: Amendment[Any]) -> None:
        session, words, self._amendment = self._console.session, self._console.ui.words, amendment
        account = narration.account_of_act(session.rulebook, amendment.state, amendment.replacement)
        becomes = words("amend-becomes", told=account.headline(words))
        show_text(self.becomes, becomes if amendment.replacement.order else "")
        payers = amendments.who_pays(session, amendment)
        show_text(self.payers, words.say(payers) if payers else "")
        show_text(self.refusals, "\n".join(words.say(refusal.why) for refusal in amendment.refusals))
        self._sequel.setVisible(not any(refusal.firm for refusal in amendment.refusals))
        self.chores = amendments.chores(session, amendment)
        show_text(self.consequences, "\n".join(map(words.say, self.chores)))
        self._later.setText(words("history-later", count=len(amendment.revisions)))
        refused = [revision for revision in amendment.revisions if revision.refusals]
        self.keep_all.setVisible(sum(revision.can_keep for revision in refused) > 1)
        self.drop_all.setVisible(len(refused) > 1)
        self._show_revisions(amendment)

    def show_pending(self) -> None:
        """Figures for an earlier form must not pass for this one's. The rows stay, as a reason may be half typed."""
        for label in (self.becomes, self.payers, self.refusals, self.consequences):
            label.setText("…")
        if self._amendment is None:
            self.set_shown(False)

    def _show_revisions(self, amendment: Amendment[Any]) -> None:
        """A row stays put, with any reason half typed. If there are too many, those that await a word come first."""
        session, ui = self._console.session, self._console.ui
        urgent = sorted(amendment.revisions, key=lambda revision: (revision.settled, not revision.refusals))
        shown = {revision.before.entry: revision for revision in urgent[:MOST_SHOWN]}
        for entry, line in self.rows.items():
            line.setVisible(entry in shown)
        for entry, revision in shown.items():
            if entry not in self.rows:
                self.rows[entry] = RevisionRow(ui, entry, self._usual_reason)
                if (reason := self._reason_for(entry)) != ui.say(self._usual_reason):
                    self.rows[entry].reason.setText(reason)
                self.rows[entry].ruled.connect(self._rule)
                self._list.insertWidget(sorted(self.rows).index(entry), self.rows[entry])
            told = narration.account_of_act(session.rulebook, session.state, revision.before).headline(ui.words)
            effect = " ".join(map(ui.say, amendments.effect(session, amendment, revision)))
            self.rows[entry].show_revision(revision, told, effect)
        more = len(urgent) - len(shown)
        show_text(self._more, ui.words("notice-more", count=more) if more else "")

    def _reason_for(self, entry: int) -> str:
        return ruling if isinstance(ruling := self.rulings.get(entry), str) else ""

    def _rule(self, entry: int, reason: Ruling) -> None:
        self.rulings[entry] = reason
        self.ruled.emit()

    def _rule_on_all(self, *, keep: bool) -> None:
        assert self._amendment
        usual = self._console.ui.say(self._usual_reason)
        for revision in self._amendment.revisions:
            entry = revision.before.entry
            if revision.refusals and (revision.can_keep or not keep):
                self.rulings[entry] = (self._reason_for(entry) or usual) if keep else None
        self.ruled.emit()
