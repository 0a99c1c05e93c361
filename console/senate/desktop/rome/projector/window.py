"""Opens and closes the projector, finds it a screen, and feeds it the public view."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from senate.awake import keep_awake
from senate.desktop.console import Console
from senate.desktop.rome.projector.hall import HallDisplay
from senate.rome.state import Game
from senate.views.headlines import headlines_after
from senate.views.public import public_view

GATHER_MS = 50
"""The console's own window is redrawn first, and a burst of changes is shown once."""


class Projector(QObject):
    """The one link between the game and the display, and it carries nothing but a `PublicView` and headlines."""

    def __init__(self, console: Console[Game], main_window: QWidget, *, may_cover_console: bool = True) -> None:
        super().__init__(console)
        self._console, self._main_window = console, main_window
        self.is_open = True
        self._heard = len(console.session.history.entries)
        """Up to this entry, nothing is news any more."""
        self._let_sleep = keep_awake()
        self.display = HallDisplay(console.ui)
        self.display.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.display.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._feeder = QTimer(self, singleShot=True, interval=GATHER_MS)
        self._feeder.timeout.connect(self._feed)
        console.changed.connect(self._feed_soon)
        console.closing.connect(self.display.close)
        self.display.closed.connect(self._end)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._screens_changed)
        application.screenRemoved.connect(self._screens_changed)
        self._feed()
        self._place(may_cover_console=may_cover_console)

    def _feed_soon(self) -> None:
        if not self._feeder.isActive():
            self._feeder.start()

    def _feed(self) -> None:
        """While lots spin at the console the hall learns nothing. Their end is announced as a change."""
        if self.is_open and not self._console.in_suspense:
            self._console.attempt(self._show)

    def _show(self) -> None:
        session, herald = self._console.session, self.display.herald
        entries = len(session.history.entries)
        self.display.show_view(public_view(session))
        herald.offer(headlines_after(session.history, self._heard))
        if herald.current is None:
            self._heard = entries

    def _screens_changed(self) -> None:
        """A cable pulled out must not throw the display over the organiser's work."""
        QTimer.singleShot(0, self, lambda: self._place(may_cover_console=False))

    def _place(self, *, may_cover_console: bool) -> None:
        display, ours = self.display, self._main_window.screen()
        screen = other_screen(QGuiApplication.screens(), ours)
        display.set_sharing_screen(screen is None)
        if screen is None and not may_cover_console:
            display.showMinimized()
            return
        display.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, screen is not None)
        display.setWindowState(Qt.WindowState.WindowNoState)
        display.setScreen(screen or ours)
        display.setGeometry((screen or ours).geometry())
        display.showFullScreen()
        (self._main_window if screen else display).activateWindow()

    def _end(self) -> None:
        self.is_open = False
        self._let_sleep()
        self.deleteLater()


def other_screen(screens: list[QScreen], ours: QScreen) -> QScreen | None:
    return next((screen for screen in screens if screen != ours), None)


def projector_of(console: Console[Game]) -> Projector | None:
    return next((found for found in console.findChildren(Projector) if found.is_open), None)


def toggle_projector(
    console: Console[Game], main_window: QWidget, *, may_cover_console: bool = True
) -> Projector | None:
    """Returns it if it has opened."""
    if projector := projector_of(console):
        projector.display.close()
        return None
    return Projector(console, main_window, may_cover_console=may_cover_console)
