"""What Windows does otherwise, played on any system."""

import errno
import io
import mimetypes
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QMenu, QTableView, QToolTip

from senate import __main__ as entry
from senate import disk, error_log
from senate.cli import inputs
from senate.cli.app import main
from senate.desktop.kit import theme
from senate.session import Session
from senate.web.app import create_app
from senate.web.bulletin_cache import BulletinCache
from senate.web.rendering import FOLDER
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
        patch.setattr(sys, "stdout", io.TextIOWrapper(ClosedPipe(), "utf-8"))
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


def test_phones_get_scripts_as_scripts_whatever_the_registry_says(game, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    with Session.open(game) as session:
        client = create_app(session, BulletinCache(session), "en").test_client()
        sent = {(file.suffix, client.head(f"/static/{file.name}").mimetype) for file in (FOLDER / "static").iterdir()}
    assert sent == {(".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")}


@pytest.mark.parametrize(
    ("word", "page", "encoding"),
    [
        *((word, page, page) for word in ("я", "Да", "ещё", "Мир") for page in ("cp866", "cp1251")),
        ("я", "cp866", "utf-8"),
        ("Катон", "cp866", "cp1251"),
    ],
)
def test_a_word_from_echo_is_read_in_the_consoles_code_page(game, monkeypatch, capsys, page, encoding, word):
    monkeypatch.setattr(inputs, "console_page", lambda: page)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"note text={word} \r\n".encode(encoding)), page))
    assert main(["do", "game.senate", "--file", "-"]) == 0
    assert word in capsys.readouterr().out


@pytest.mark.parametrize("page", ["cp866", "cp1251", "utf-8"])
@pytest.mark.parametrize("word", ["я", "Да", "Мир", "Африка", "ПЕРЕРЫВ"])
def test_one_word_is_guessed_where_no_console_names_its_code_page(game, monkeypatch, capsys, page, word):
    monkeypatch.setattr(inputs, "console_page", lambda: "")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"note text={word} \r\n".encode(page))))
    assert main(["do", "game.senate", "--file", "-"]) == 0
    assert word in capsys.readouterr().out


@pytest.mark.parametrize(
    "name", ["что?", "a|b", 'a"b', "a\tb", "игра.", "игра ", "con", "NUL.txt", "com¹.a.b", "aux .x"]
)
def test_names_that_windows_forbids(name):
    assert not disk.suits_windows(name)


@pytest.mark.parametrize("name", ["Игра №1 (2).senate", "consul.senate", "com10", "my.con", ".senate-1.part"])
def test_names_that_windows_allows(name):
    assert disk.suits_windows(name)


@pytest.mark.parametrize("name", ["что?", "con", "nul", "Рим:1", "игры/con", "игры /рим", "игры/aux/рим"])
def test_a_forbidden_name_is_blamed_and_nothing_is_written(game, monkeypatch, capsys, name):
    main(["backups", "game.senate", "--now"])
    monkeypatch.setattr(disk, "ON_WINDOWS", True)
    before = set(game.parent.iterdir())
    for command in (
        "new @.senate",
        "restore game.senate -o @.senate",
        "export game.senate -o @.json",
        "template -o @.xlsx",
        "print game.senate prices -o @.pdf",
        "mirror game.senate @",
        "demo @",
    ):
        assert main([word.replace("@", name) for word in command.split()]) == 2, command
        said = capsys.readouterr().err
        assert str(Path(name)) in said and "won't do as a file's name" in said, command
    assert set(game.parent.iterdir()) == before
