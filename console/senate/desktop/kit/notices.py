"""Notices: refusals, warnings and news, in a strip that holds up nothing."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QAbstractButton, QFrame, QWidget

from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.ui import Handler, Message, Ui, plain_label, tooltip

FADES_AFTER_MS = 7000
MOST_NOTICES = 3
MOST_LINES = 5
_ICONS = {
    "info": "information-outline",
    "good": "check-circle-outline",
    "warn": "alert-outline",
    "bad": "alert-octagon",
}


class Notice(QFrame):
    closed = Signal()

    def __init__(self, ui: Ui, message: Message) -> None:
        super().__init__()
        self.message = message
        self.setProperty("tone", message.tone)
        self._ui, self._icon, self.text = ui, plain_label(), plain_label(wrap=True)
        self.reason = ui.line_edit("notice-reason")
        line = row(self._icon, (self.text, 1), margins=(12, 7, 8, 7), spacing=10)
        if message.asks_reason:
            self.reason.setFixedWidth(230)
            self.reason.returnPressed.connect(self._insist)
            line.addWidget(self.reason)
            line.addWidget(ui.button("notice-anyway", self._insist, "gavel"))
        for wording, action in message.actions:
            line.addWidget(ui.button(wording, partial(self._act, action)))
        line.addWidget(ui.tool("close", "notice-close", self.closed.emit))
        self.setLayout(line)
        ui.live(self, self._word)
        if message.tone in ("info", "good"):
            QTimer.singleShot(FADES_AFTER_MS * (4 if message.actions else 1), self, self.closed.emit)

    def _word(self) -> None:
        ui, tone = self._ui, self.message.tone
        lines = [ui.say(line) for line in self.message.lines]
        more = [ui.words("notice-more", count=len(lines) - MOST_LINES)] if len(lines) > MOST_LINES + 1 else []
        self.text.setText("\n".join([*lines[:MOST_LINES], *more] if more else lines))
        self.text.setToolTip(tooltip("\n".join(lines[:40])) if more else "")
        self._icon.setPixmap(ui.icon(_ICONS[tone], "muted" if tone == "info" else tone).pixmap(22, 22))

    def _act(self, action: Handler) -> None:
        self.closed.emit()
        action()

    def _insist(self) -> None:
        assert self.message.asks_reason
        if self.message.asks_reason(self.reason.text().strip() or self._ui.words("notice-usual-reason")):
            self.closed.emit()


class NoticeBar(QWidget):
    """Connect `Ui.noticed` to `add`, or call it for a window's own notices."""

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.notices: list[Notice] = []
        self._column = column(spacing=0)
        self.setLayout(self._column)

    def add(self, message: Message) -> None:
        if message.key:
            self.withdraw(message.key)
        untouched = [notice for notice in self.notices if not notice.reason.text()]
        for old in untouched[: max(len(self.notices) + 1 - MOST_NOTICES, 0)]:
            self._remove(old)
        notice = Notice(self._ui, message)
        notice.closed.connect(partial(self._remove, notice))
        self.notices.append(notice)
        self._column.addWidget(notice)

    def withdraw(self, key: str) -> None:
        """A notice in which a reason is being typed stays."""
        for notice in [notice for notice in self.notices if notice.message.key == key and not notice.reason.text()]:
            self._remove(notice)

    def withdraw_remarks(self) -> None:
        """Those that ask nothing of the organiser."""
        for notice in tuple(self.notices):
            if not notice.message.actions and not notice.message.asks_reason:
                self._remove(notice)

    def focus_latest(self) -> None:
        if self.notices:
            notice = self.notices[-1]
            (notice.reason if notice.message.asks_reason else notice.findChildren(QAbstractButton)[0]).setFocus()

    def clear(self) -> None:
        for notice in tuple(self.notices):
            self._remove(notice)

    def _remove(self, notice: Notice) -> None:
        if notice in self.notices:
            self.notices.remove(notice)
            notice.hide()
            notice.deleteLater()
