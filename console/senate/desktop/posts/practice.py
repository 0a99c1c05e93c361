"""The marks of a practice: a banner over the post, and one on every window that is opened from it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QMainWindow, QWidget

from senate.desktop.kit.layouts import row
from senate.desktop.kit.ui import Ui
from senate.desktop.rome.projector.hall import HallDisplay

_LOOK = """
QFrame#practice { background: #ffd21f; }
QFrame#practice QLabel { color: black; font-weight: bold; }
"""
"""The same in either theme, and like nothing else in the console."""


class PracticeMark(QFrame):
    def __init__(self, ui: Ui, *buttons: QWidget) -> None:
        super().__init__()
        self.setObjectName("practice")
        self.setStyleSheet(_LOOK)
        self.setLayout(row((ui.label("practice-banner", wrap=True), 1), *buttons, margins=(14, 3, 8, 3)))


class PracticeBanner(PracticeMark):
    again = Signal()
    ended = Signal()

    def __init__(self, ui: Ui) -> None:
        again, end = ui.button("practice-again", icon="restart"), ui.button("practice-end", icon="exit-run")
        super().__init__(ui, again, end)
        self._ui = ui
        for button, signal in ((again, self.again), (end, self.ended)):
            # Enter, meant for a sale, must never lead into the real game.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(signal)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._mark_windows)

    def _mark_windows(self) -> None:
        """All the organiser's windows were closed at the hand-over, but for the projector's."""
        for window in QApplication.topLevelWidgets() if self.isVisible() else ():
            is_ours = window.isVisible() and not isinstance(window, QMainWindow | HallDisplay)
            is_framed = window.windowType() in (Qt.WindowType.Window, Qt.WindowType.Dialog)
            if is_ours and is_framed and (layout := window.layout()) and not layout.menuBar():
                layout.setMenuBar(mark := PracticeMark(self._ui))
                mark.show()
