"""What Windows does otherwise, played on any system."""

import errno
import io
import sys

import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QMenu, QTableView, QToolTip

from senate import __main__ as entry
from senate import error_log
from senate.desktop.kit import theme
from tests.support import small_game


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with small_game.create(tmp_path / "game.senate") as session:
        small_game.pay(session)
    return tmp_path / "game.senate"


class ClosedPipe(io.RawIOBase):
    def writable(self):
        return True

    def write(self, data):
        raise OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize("command", ["show game.senate", "log game.senate --json", "quote game.senate next", "--help"])
def test_a_closed_pipe_ends_a_command_quietly(game, monkeypatch, command):
    said = io.StringIO()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", io.TextIOWrapper(ClosedPipe()))
        patch.setattr(sys, "stderr", said)
        patch.setattr(sys, "unraisablehook", sys.unraisablehook)
        # These two would point the test's own output at nothing.
        patch.setattr(entry.terminal, "let_go", lambda: None)
        patch.setattr("rich.console.Console.on_broken_pipe", lambda _: sys.exit(1))
        assert entry.main(command.split()) == 2
    assert said.getvalue() == "" and not error_log.path().exists()


def test_lists_menus_and_tooltips_keep_our_font_in_either_theme(qapp, monkeypatch):
    def set_first_style_sheet(sheet):
        QApplication.setStyleSheet(qapp, sheet)
        for kind in ("QAbstractItemView", "QMenu", "QTipLabel"):
            qapp.setFont(QFont("Tahoma", 8), kind)

    qapp.setProperty("theme", None)
    with monkeypatch.context() as patch:
        patch.setattr(qapp, "setStyleSheet", set_first_style_sheet)
        theme.wear(theme.LIGHT)
    table, menu = QTableView(), QMenu()
    for worn in (theme.DARK, theme.LIGHT):
        theme.wear(worn)
        fonts = table.font(), table.horizontalHeader().font(), menu.font(), QMenu().font(), QToolTip.font()
        assert {(font.family(), font.pixelSize()) for font in fonts} == {(theme.SANS, theme.TEXT_PIXELS)}
