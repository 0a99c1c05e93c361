"""Brings the manual up on the organiser's screen, at the page for what is in front of him."""

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtWidgets import QApplication, QWidget

from senate.desktop.kit.ui import Ui
from senate.desktop.manual.book import book_in, place_of
from senate.desktop.manual.topics import topic_in
from senate.desktop.manual.window import ManualWindow
from senate.kernel.phrases import Problem, phrase

WIDTH, HEIGHT, EDGE = 1040, 900, 40


class Opener(QObject):
    def __init__(self, console: QWidget) -> None:
        super().__init__(console)
        self._console = console
        self._window: ManualWindow | None = None

    def open(self, ui: Ui) -> ManualWindow:
        """Raises a `Problem` if the manual's files are gone."""
        try:
            book_in(ui.words.language)
            place = place_of(topic_in(QApplication.activeWindow() or self._console))
        except OSError as error:
            raise Problem(phrase("manual-missing")) from error
        if self._window and self._window.ui is not ui:
            # A post has a language of its own.
            self.close()
        window = self._window = self._window or ManualWindow(ui)
        self._keep_usable(window)
        if not window.isVisible() or window.screen() is not self._console.screen():
            self._place(window)
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.open_at(place)
        window.raise_()
        window.activateWindow()
        return window

    def close(self) -> None:
        if self._window:
            self._window.close()
            self._window.deleteLater()
            self._window = None

    def _keep_usable(self, window: ManualWindow) -> None:
        """With no parent, it is blocked only by a dialog that blocks everything but its own children."""
        dialog = QApplication.activeModalWidget()
        if dialog and dialog.windowModality() == Qt.WindowModality.ApplicationModal and window.parent() is not dialog:
            window.setParent(dialog, window.windowFlags())
            dialog.destroyed.connect(self._forget)
        elif not dialog and window.parent():
            window.setParent(None, window.windowFlags())

    def _forget(self) -> None:
        self._window = None

    def _place(self, window: ManualWindow) -> None:
        """At the right, which leaves the rail in sight. The pointer or the focus may be on the projector."""
        screen = self._console.screen()
        room = screen.availableGeometry().adjusted(EDGE // 4, EDGE, -EDGE // 4, -EDGE // 4)
        width, height = min(WIDTH, room.width()), min(HEIGHT, room.height())
        window.setScreen(screen)
        window.setGeometry(QRect(room.right() + 1 - width, room.top(), width, height))
