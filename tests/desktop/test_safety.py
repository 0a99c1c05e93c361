"""The window when the file, or the program, fails."""

import shutil
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QLabel

from senate import error_log
from senate.desktop.safety import crashes
from senate.desktop.safety.bar import SafetyBar
from senate.desktop.safety.panel import SafetyPanel
from senate.session import Session
from tests.support import small_game
from tests.support.desktop import button, click, open_window, settle
from tests.support.sticks import break_contact, pulled_out


@pytest.fixture
def game(tmp_path):
    with small_game.create(tmp_path / "stick" / "game.senate") as session:
        small_game.pay(session, 5)
    return session.path


@pytest.fixture
def window(qapp, game):
    window = open_window(game)
    yield window
    window.close()


def said(widget):
    settle()
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def choose(parent, path):
    (dialog,) = [dialog for dialog in parent.findChildren(QFileDialog) if dialog.isVisible()]
    dialog.fileSelected.emit(str(path))
    dialog.close()
    settle()


def pay(window):
    console = window.table.console
    return console.run(console.session.parse("transfer from=bank to=cato amount=1"))


def purse_in(path):
    with Session.open(path) as session:
        return small_game.purse(session)


def test_when_the_stick_is_pulled_out_play_goes_on_in_another_place(window, game, tmp_path):
    bar = window.findChild(SafetyBar)
    assert said(bar) == ""
    break_contact(window.table.console.session)
    shutil.rmtree(game.parent)
    assert not pay(window)
    assert "NOT carried out" in said(bar)
    window.ui.set_language("ru")
    assert "диск вынут" in said(bar)
    (tmp_path / "taken.senate").write_text("a letter")
    for name in ("taken.senate", "новая.senate"):
        click(button(bar, "safety-carry-on"))
        choose(bar, tmp_path / name)
    assert pay(window)
    assert (said(bar), purse_in(tmp_path / "новая.senate")) == ("", 6)
    assert window.windowTitle().startswith("новая")


def test_the_bar_comes_and_goes_with_the_file_while_nobody_acts(window, game, qtbot):
    bar = window.findChild(SafetyBar)
    with pulled_out(window.table.console.session):
        qtbot.waitUntil(lambda: "can't be reached" in said(bar), timeout=20_000)
    qtbot.waitUntil(lambda: said(bar) == "", timeout=20_000)
    assert pay(window)


def test_closing_a_game_whose_file_is_gone_leaves_a_rescued_copy(window, game):
    pay(window)
    break_contact(window.table.console.session)
    shutil.rmtree(game.parent)
    window.close()
    assert purse_in(game.parent / window.ui.preferences.recent[0]) == 6


def test_damage_moves_play_to_a_rescued_file_and_the_window_says_so(window, game, tmp_path):
    bar, session = window.findChild(SafetyBar), window.table.console.session
    small_game.pay(session, 7777)
    small_game.bury(session)
    session.copies.mirror_to(tmp_path / "mirror")
    session.copies.finish()
    small_game.spoil(game)
    for _ in range(2):
        assert pay(window)
        session.copies.finish()
    assert "Nothing is lost" in said(bar) and "is being saved" not in said(bar)
    assert window.windowTitle().startswith("game (rescued)")
    click(button(bar, "safety-understood"))
    assert said(bar) == ""
    window.show_start()
    window.open_game(game)
    settle()
    click(button(window, "safety-open-rescued"))
    assert (window.table.console.session.path, small_game.purse(window.table.console.session)) == (session.path, 7784)


@pytest.mark.parametrize(("choice", "purse"), [("later-play-open", 6), ("later-play-stay", 5)])
def test_an_older_copy_is_announced_until_the_organiser_chooses(qapp, game, choice, purse):
    older = game.read_bytes()
    with Session.open(game) as session:
        small_game.pay(session)
        session.copies.back_up()
    game.write_bytes(older)
    window = open_window(game)
    assert "A backup holds later play, up to entry 2" in said(window.findChild(SafetyBar))
    click(button(window, choice))
    assert (small_game.purse(window.table.console.session), said(window.table.findChild(SafetyBar))) == (purse, "")
    window.close()


def test_the_later_copy_takes_the_mirror_along_and_says_what_it_leaves(qapp, game, tmp_path):
    older = game.read_bytes()
    with Session.open(game) as session:
        place = session.copies.mirror_to(tmp_path / "mirror")
        small_game.pay(session, 10)
    game.write_bytes(older)
    window = open_window(game)
    assert "is an older copy" in said(window.findChild(SafetyBar))
    pay(window)
    assert "gone different ways" in said(window.findChild(SafetyBar))
    click(button(window, "later-play-open-other"))
    assert "Entries left behind: 1; lots drawn in them: 0." in said(window.notices)
    pay(window)
    window.close()
    assert purse_in(place) == 16


FIRST_ACTION = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from senate.desktop.app import launch
application = QApplication([])
window = launch(Path(sys.argv[1]))
application.processEvents()
application.processEvents()
loaded, console = set(sys.modules), window.table.console
assert console.run(console.session.parse("transfer from=bank to=cato amount=1"))
print(*sorted({name.partition(".")[0] for name in set(sys.modules) - loaded} - sys.stdlib_module_names - {"senate"}))
print("sqlalchemy" in sys.modules)
window.close()
"""


def test_the_first_action_loads_no_library(game):
    result = subprocess.run([sys.executable, "-c", FIRST_ACTION, game], capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stdout.split()) == (0, ["False"]), result.stderr


def test_the_window_follows_the_command_line(window, game, qtbot):
    with qtbot.waitSignal(window.table.console.changed, timeout=20_000), Session.open(game) as command:
        small_game.pay(command, 10)
    assert small_game.purse(window.table.console.session) == 15


def test_the_panel_sets_a_mirror_and_makes_and_restores_copies(window, tmp_path, qtbot):
    panel, bar = SafetyPanel(window.table.console), window.findChild(SafetyBar)
    copies = window.table.console.session.copies
    qtbot.addWidget(panel)
    panel.show()
    click(button(panel, "safety-choose-mirror"))
    choose(panel, tmp_path / "mirror")
    pay(window)
    click(button(panel, "safety-back-up"))
    click(button(panel, "safety-save-copy"))
    choose(panel, tmp_path / "copy.senate")
    panel.backups.selectRow(1)
    click(button(panel, "safety-restore-as"))
    choose(panel, tmp_path / "old.senate")
    copies.finish()
    assert [purse_in(tmp_path / name) for name in ("mirror/game.senate", "copy.senate", "old.senate")] == [6, 6, 5]

    shutil.rmtree(tmp_path / "mirror")
    assert pay(window)
    qtbot.waitUntil(lambda: "mirror is out of date" in said(bar), timeout=20_000)
    click(button(bar, "safety-stop-mirror"))
    assert (said(bar), copies.mirror) == ("", None)


def test_a_damaged_game_is_restored_in_one_click(qapp, game):
    game.write_bytes(b"")
    window = open_window(game)
    assert "up to entry 1" in said(window)
    click(button(window, "safety-restore"))
    assert small_game.purse(window.table.console.session) == 5
    window.close()
    assert game.read_bytes() == b""


@pytest.mark.parametrize(
    "start", [lambda bug: QTimer.singleShot(0, bug), lambda bug: threading.Thread(target=bug).start()]
)
def test_an_unexpected_error_is_a_notice_and_the_game_goes_on(window, monkeypatch, qtbot, start):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    crashes.install(window.ui)

    def bug():
        raise KeyError("<b>Катон</b>")

    def meet_the_bug():
        start(bug)
        # In Qt's own loop, as in the console. Some releases of PySide6 raise a slot's error out of `processEvents`.
        qtbot.wait(20)

    meet_the_bug()
    qtbot.waitUntil(lambda: "did not expect" in said(window.notices), timeout=20_000)
    meet_the_bug()
    assert pay(window)
    settle()
    assert error_log.path().read_text("utf-8").count("Traceback") == 1


BROKEN_PAGE = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication, QWidget
from senate.desktop.app import launch
from senate.desktop.console import View
application = QApplication([])
window = launch(Path(sys.argv[1]))
class LoadedLater(QWidget):
    def showEvent(self, event):
        1 / 0
class Page(View):
    def refresh(self):
        1 / 0
for widget in (LoadedLater(), Page(window.table.console)):
    try:
        widget.show()
    except ZeroDivisionError:
        print("survived")
window.close()
"""


def test_an_error_in_a_method_that_qt_calls_does_not_kill_the_process(game):
    result = subprocess.run([sys.executable, "-c", BROKEN_PAGE, game], capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stdout.split()) == (0, ["survived"] * 2)


def test_the_selftest_passes():
    result = subprocess.run([sys.executable, "-m", "senate", "selftest"], capture_output=True, timeout=300)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count(b"saves and opens") == 4
