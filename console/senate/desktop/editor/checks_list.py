"""The checks, kept up to date as the draft changes. Each leads to what it is about."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QListWidgetItem, QWidget

from senate.desktop.editor.document import Document
from senate.desktop.kit.layouts import column
from senate.desktop.kit.remark_list import RemarkList
from senate.desktop.kit.ui import plain_label, set_role
from senate.scenario import limits
from senate.scenario.editing.picture_findings import picture_findings
from senate.scenario.findings import Finding, Severity

CHECK_AFTER_MS = 150


class ChecksList(QWidget):
    chosen = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._ui = document, document.ui
        self.findings: list[Finding] = []
        self._checked: object = None
        self.summary, self.list = plain_label(), RemarkList(self._ui)
        self.list.setFixedHeight(118)
        for signal in (self.list.itemClicked, self.list.itemActivated):
            signal.connect(self._choose)
        self.setLayout(column(self.summary, self.list, margins=(10, 6, 10, 8), spacing=4))
        self._due = QTimer(self, singleShot=True, interval=CHECK_AFTER_MS)
        self._due.timeout.connect(self.check)
        document.changed.connect(self._due.start)
        self.check()
        self._ui.live(self, self._word)

    def check(self) -> list[Finding]:
        """Returns the errors."""
        if self._checked is not self._document.draft:
            self._checked, found = self._document.draft, self._document.draft.findings()
            found += picture_findings(self._document.draft, self._document.survey)
            if found != self.findings:
                self.findings = found
                self._word()
        return [finding for finding in self.findings if finding.severity is Severity.ERROR]

    def _word(self) -> None:
        ui = self._ui
        errors = sum(finding.severity is Severity.ERROR for finding in self.findings)
        doubts = len(self.findings) - errors
        summary = "editor-checks" if self.findings else "editor-checks-pass"
        self.summary.setText(ui.words(summary, errors=errors, doubts=doubts))
        set_role(self.summary, "bad" if errors else "warn" if doubts else "good")
        self.list.setVisible(bool(self.findings))
        shown = self.findings[: limits.PROBLEMS]
        self.list.set_remarks([("bad" if one.severity is Severity.ERROR else "warn", one.phrase) for one in shown])

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self.findings[self.list.row(item)])
