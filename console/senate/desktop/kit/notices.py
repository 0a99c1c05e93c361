"""Notices: refusals, warnings and news, in a strip that holds up nothing and moves nothing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, QTimer, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QAbstractButton, QApplication, QFrame, QWidget

from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.secret import SecretText
from senate.desktop.kit.ui import Handler, Message, Ui, plain_label, set_role, tooltip
from senate.kernel.phrases import Phrase
from senate.views.discretion import Discretion

FADES_AFTER_MS = 7000
LINGERS_MS = 1000
MOST_NOTICES = 3
MOST_LINES = 5


class Notice(QFrame):
    closed = Signal()

    def __init__(self, ui: Ui, message: Message, discretion: Discretion | None = None) -> None:
        super().__init__()
        self.message, self._discretion = message, discretion or Discretion()
        self.setProperty("tone", message.tone)
        self._ui, self._icon, self.text = ui, plain_label(), plain_label(wrap=True)
        self.reason = ui.line_edit("post-note" if message.passes_on else "notice-reason")
        self.secret = SecretText(ui, "secret-show-rest")
        line = row(self._icon, (self.text, 1), self.secret, margins=(12, 3, 8, 3), spacing=10)
        self.secret.toggled.connect(lambda shown: line.setStretchFactor(self.secret, 2 * shown))
        if message.asks_reason:
            self.reason.setFixedWidth(230)
            self.reason.textEdited.connect(lambda: set_role(self.reason, ""))
            anyway = ui.button("notice-anyway", self.insist, "gavel")
            # Enter confirms forms, so it must never be what overrides their refusal.
            anyway.setAutoDefault(False)
            self.reason.returnPressed.connect(anyway.setFocus)
            line.addWidget(self.reason)
            line.addWidget(anyway)
        if message.passes_on:
            self.reason.setFixedWidth(230)
            self.reason.returnPressed.connect(self._pass_on)
            line.addWidget(self.reason)
            line.addWidget(ui.button("post-pass-on", self._pass_on, "account-arrow-right-outline"))
        for wording, action in message.actions:
            line.addWidget(ui.button(wording, partial(self._act, action)))
        line.addWidget(ui.tool("close", "notice-close", self.closed.emit))
        self.setLayout(line)
        ui.live(self, self._word)
        if message.tone in ("info", "good"):
            QTimer.singleShot(FADES_AFTER_MS * (4 if message.actions else 1), self, self._fade)

    def insist(self) -> None:
        """Overrides, or asks for the reason that it needs."""
        assert self.message.asks_reason
        if not (reason := self.reason.text().strip()):
            set_role(self.reason, "bad")
            self.reason.setFocus()
        elif self.message.asks_reason(reason):
            self.closed.emit()

    def _pass_on(self) -> None:
        if self.message.passes_on and self.message.passes_on(self.reason.text().strip()):
            self.closed.emit()

    def _fade(self) -> None:
        """Not while the pointer is on the notices, where the others would slide under it."""
        bar = self.parentWidget() or self
        if bar.rect().contains(bar.mapFromGlobal(QCursor.pos())):
            QTimer.singleShot(LINGERS_MS, self, self._fade)
        else:
            self.closed.emit()

    def _word(self) -> None:
        ui, tone = self._ui, self.message.tone
        shown = (self._discretion.line(line) if isinstance(line, Phrase) else line for line in self.message.lines)
        lines = [ui.say(line) for line in shown if line]
        secrets = self._discretion.secrets(line for line in self.message.lines if isinstance(line, Phrase))
        self.secret.set_text("\n".join(map(ui.say, secrets[:MOST_LINES])))
        more = [ui.words("notice-more", count=len(lines) - MOST_LINES)] if len(lines) > MOST_LINES + 1 else []
        self.text.setText("\n".join([*lines[:MOST_LINES], *more] if more else lines))
        self.text.setToolTip(tooltip("\n".join(lines[:40])) if more else "")
        self._icon.setPixmap(ui.sign(tone).pixmap(22, 22))

    def _act(self, action: Handler) -> None:
        self.closed.emit()
        action()


class NoticeBar(QWidget):
    """Connect `Ui.noticed` to `add`, or call it for a window's own notices."""

    _room: Callable[[], QRect] | None = None

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.notices: list[Notice] = []
        self._column = column(spacing=0)
        self.setLayout(self._column)
        self.discretion: Callable[[], Discretion] = Discretion

    def float_over(self, host: QWidget, room: Callable[[], QRect] | None = None) -> None:
        """Lies over the host and in no layout: on its bottom edge, or at the bottom of `room`."""
        if earlier := self.parentWidget():
            earlier.removeEventFilter(self)
        self.setParent(host)
        self._room = room or host.rect
        host.installEventFilter(self)
        self._place()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._place()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self.notices:
            self._place()
        return False

    def add(self, message: Message) -> None:
        if message.key:
            self.withdraw(message.key)
        untouched = [notice for notice in self.notices if not notice.reason.text()]
        for old in untouched[: max(len(self.notices) + 1 - MOST_NOTICES, 0)]:
            self._remove(old)
        notice = Notice(self._ui, message, self.discretion())
        notice.closed.connect(partial(self._remove, notice))
        self.notices.append(notice)
        # On top, so that those already there stay where they are.
        self._column.insertWidget(0, notice)
        notice.show()
        self._place()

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
        """For a refusal, the same key again overrides it, once a reason is typed."""
        if not self.notices:
            return
        notice = self.notices[-1]
        if not notice.message.asks_reason:
            next(button for button in notice.findChildren(QAbstractButton) if button.isVisible()).setFocus()
        elif notice.reason.text() and notice.isAncestorOf(QApplication.focusWidget() or self):
            notice.insist()
        else:
            notice.reason.setFocus()

    def clear(self) -> None:
        for notice in tuple(self.notices):
            self._remove(notice)

    def _remove(self, notice: Notice) -> None:
        if notice in self.notices:
            self.notices.remove(notice)
            notice.hide()
            notice.deleteLater()
            self._place()

    def _place(self) -> None:
        if self._room:
            self.setVisible(bool(self.notices))
        if self._room and self.notices:
            room = self._room()
            height = self._column.totalHeightForWidth(room.width())
            self.setGeometry(room.left(), room.bottom() + 1 - height, room.width(), height)
            self.raise_()
