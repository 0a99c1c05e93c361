"""Why a control is greyed: in its tooltip, which a click on it also brings up at once."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QToolTip, QWidget


class Greyed(QObject):
    """Keeps the reason under the control's own tooltip, however often that is rewritten meanwhile."""

    def __init__(self, control: QWidget) -> None:
        super().__init__(control)
        self._control, self._own_tip, self._reason = control, "", ""

    def explain(self, reason: str) -> None:
        """`reason` is a tooltip's markup. With none, the control has its own tooltip back."""
        if reason != self._reason:
            self._own_tip = self._own_tip if self._reason else self._control.toolTip()
            self._reason = reason
            self._write()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTipChange:
            self._own_tip = self._control.toolTip()
            self._write()
        elif event.type() == QEvent.Type.MouseButtonRelease:
            QToolTip.showText(QCursor.pos(), self._reason, self._control)
        return False

    def _write(self) -> None:
        control = self._control
        control.removeEventFilter(self)
        control.setToolTip((self._own_tip + self._reason).replace("</qt><qt>", "<br>"))
        control.setAccessibleDescription(self._reason)
        if self._reason:
            control.installEventFilter(self)
