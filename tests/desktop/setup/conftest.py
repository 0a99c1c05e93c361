import pytest

from senate.desktop.kit.ui import Ui
from senate.desktop.shell.window import MainWindow
from tests.support.desktop import settle


@pytest.fixture
def window(qtbot):
    window = MainWindow(Ui("en"))
    qtbot.addWidget(window)
    window.show()
    window.activateWindow()
    return window


@pytest.fixture
def panel(window):
    window.show_new_game()
    settle()
    return window.screen_shown
