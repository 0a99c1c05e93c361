"""Why a control is greyed: under its own tooltip, which a click on it also brings up at once."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

REASON, OWN_TIP = "why_greyed", "own_tip"


def set_tip(control: QWidget, tip: str) -> None:
    """A reason stays under it. Both are a tooltip's markup."""
    control.setProperty(OWN_TIP, tip)
    control.setToolTip((tip + (control.property(REASON) or "")).replace("</qt><qt>", "<br>"))


def set_reason(control: QWidget, reason: str) -> None:
    """With none, the control has only its own tooltip again."""
    if reason != (before := control.property(REASON) or ""):
        control.setProperty(REASON, reason)
        set_tip(control, control.property(OWN_TIP) if before else control.toolTip())


class GreyedClicks(QObject):
    """Watches a whole window, since a greyed control takes no click itself."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease and isinstance(event, QMouseEvent):
            at = event.globalPosition().toPoint()
            control = QApplication.widgetAt(at)
            while control and not control.isEnabled():
                if reason := control.property(REASON):
                    # After this click, which would hide it again.
                    QTimer.singleShot(0, control, partial(QToolTip.showText, at, reason))
                    break
                control = control.parentWidget()
        return False
