"""What the laptop's screens are doing."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from senate.desktop.readiness.verdicts import Screens
from senate.desktop.rome.projector.window import Projector, other_screen


def arrangement(console_window: QWidget) -> Screens:
    screens, ours = QGuiApplication.screens(), console_window.screen()
    if other_screen(screens, ours) is None:
        return "one"
    overlaps = any(screen != ours and screen.geometry().intersects(ours.geometry()) for screen in screens)
    return "duplicated" if overlaps else "extended"


def faces_the_hall(projector: Projector | None, console_window: QWidget) -> bool:
    if projector is None:
        return False
    return not projector.display.isMinimized() and projector.display.screen() != console_window.screen()
