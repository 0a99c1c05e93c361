from contextlib import nullcontext
from types import SimpleNamespace

import pytest
import wakepy
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QFileDialog, QLabel, QScrollArea

from senate import awake
from senate.desktop.printing.dialog import HandoutDialog
from senate.desktop.readiness import screens
from senate.desktop.readiness.dialog import ReadyDialog
from senate.desktop.rome.projector.window import projector_of
from senate.desktop.safety.places import with_path_breaks
from senate.desktop.setup.finish_step import FinishStep
from senate.folders import games_folder
from senate.printing.tokens import card_token
from senate.views.card_reading import TRIAL_CODE
from tests.support import scanners
from tests.support.desktop import button, click, notices, sample_game, settle, type_in
from tests.support.hall_laptop import WIFI, call_from, join_wifi, plug_in_stick
from tests.support.printers import plug_in


@pytest.fixture
def ready(referee, qtbot, monkeypatch):
    """Opens the dialog from Settings. Whatever is done in it, the log must stay as it was."""
    monkeypatch.setattr("senate.desktop.readiness.dialog.LOOK_EVERY_MS", 20)
    monkeypatch.setattr("senate.web.addresses.local_addresses", list)
    logs = []

    def open_dialog(**options):
        window = referee(**options)
        logs.append((history := window.table.console.session.history, len(history.entries)))
        window.table.show_page("settings")
        click(button(window, "ready-title"))
        dialog = window.findChild(ReadyDialog)

        def shows(topic, grade, text=""):
            line, shown = dialog.lines[topic], with_path_breaks(text)
            qtbot.waitUntil(lambda: line.verdict.grade == grade and shown in line.text.text(), timeout=30_000)

        dialog.shows = shows
        return window, dialog

    yield open_dialog
    assert all(len(history.entries) == before for history, before in logs)


def test_the_mirror_follows_the_stick_and_is_read_back(ready, monkeypatch, tmp_path):
    window, dialog = ready()
    dialog.shows("mirror", "attention", "no mirror")
    window.table.console.change(lambda session: session.copies.mirror_to(tmp_path / "beside"))
    dialog.shows("mirror", "attention", "same disk")
    stick = plug_in_stick(monkeypatch, tmp_path / "stick")
    dialog.shows("mirror", "attention", "KINGSTON")
    click(button(dialog, "ready-use-stick"))
    dialog.shows("mirror", "fine", str(copy := stick / "Senate" / "game 0.senate"))
    dialog.close()
    window.table.console.session.copies.finish()
    copy.unlink()
    dialog.show()
    assert dialog.lines["mirror"].verdict.grade != "fine"
    dialog.shows("mirror", "attention", "not a whole copy")
    click(button(dialog, "ready-update-mirror"))
    dialog.shows("mirror", "fine")
    dialog.close()
    stick.rename(tmp_path / "pocket")
    dialog.show()
    dialog.shows("mirror", "attention", "out of reach")


def test_a_game_is_moved_out_of_a_cloud(ready, tmp_path):
    window, dialog = ready(path=sample_game(tmp_path / "Яндекс.Диск" / "game.senate"))
    dialog.shows("cloud", "attention", "Yandex.Disk")
    click(button(dialog, "ready-move-game"))
    dialog.findChild(QFileDialog).accept()
    dialog.shows("cloud", "fine", str(games_folder()))
    assert window.table.console.session.path == games_folder() / "game.senate"


def test_a_new_game_is_warned_of_a_cloud(referee, tmp_path):
    window = referee()
    window.show_new_game()
    step = window.findChild(FinishStep)
    assert step.warning.isHidden()
    step.set_folder(tmp_path / "OneDrive" / "Документы")
    assert "OneDrive syncs" in step.warning.text() and not step.warning.isHidden()


@pytest.mark.parametrize(("granted", "grade"), [(True, "fine"), (False, "attention")])
def test_sleep_is_as_the_system_answered_until_the_game_is_closed(ready, monkeypatch, granted, grade):
    monkeypatch.setattr(awake, "_granted", {})
    monkeypatch.setattr(wakepy.keep, "presenting", lambda on_fail: nullcontext(SimpleNamespace(active=granted)))
    window, dialog = ready()
    dialog.shows("sleep", "untried", "lid")
    click(button(dialog, "ready-keep-awake"))
    dialog.shows("sleep", grade, "lid")
    dialog.close()
    assert awake.is_kept_awake() is granted
    window.show_start()
    assert awake.is_kept_awake() is None


def test_a_second_screen_is_noticed_and_the_hall_never_covers_the_console(ready, monkeypatch):
    window, dialog = ready()
    dialog.shows("projector", "attention", "only one screen")
    ours = window.screen().geometry()
    for place, grade, text in (
        (ours, "attention", "duplicates"),
        (QRect(ours.right() + 1, 0, 800, 600), "untried", ""),
    ):
        both = [window.screen(), SimpleNamespace(geometry=lambda place=place: place)]
        monkeypatch.setattr(screens, "QGuiApplication", SimpleNamespace(screens=both.copy))
        dialog.shows("projector", grade, text)
    click(button(dialog, "ready-project"))
    # The second screen is made up, so the display found none to go to.
    assert projector_of(window.table.console).display.isMinimized()
    assert dialog.lines["projector"].verdict.grade == "untried"


def test_the_printer_is_fine_only_once_the_ruler_is_measured(ready, monkeypatch, tmp_path):
    monkeypatch.setattr("senate.desktop.printing.printer.printer_names", list)
    _, dialog = ready()
    dialog.shows("printer", "attention", "PDF")
    click(button(dialog, "ready-print"))
    preview = dialog.findChild(HandoutDialog)
    preview.pane.save_to(tmp_path / "test.pdf")
    dialog.shows("printer", "untried", "150 mm")
    click(button(dialog, "ready-ruler-false"))
    dialog.shows("printer", "attention", "100%")
    paper = plug_in(monkeypatch, tmp_path / "paper.pdf")
    preview.pane.print_button.click()
    dialog.shows("printer", "untried", "150 mm")
    click(button(dialog, "ready-ruler-true"))
    assert paper.exists() and dialog.lines["printer"].verdict.grade == "fine"


@pytest.mark.parametrize("layout", ["english", "russian"])
def test_a_scan_is_only_a_trial_while_the_dialog_is_open(ready, layout):
    window, dialog = ready()
    card, jumps = f"http://{WIFI}:8753/c/{card_token(window.table.console.session, 'I')}", []
    window.table.console.jumped.connect(lambda *jump: jumps.append(jump))
    for code, grade in ((TRIAL_CODE, "fine"), (card[:-3], "attention"), ("http://x/s/key", "unknown"), (card, "fine")):
        scanners.press(dialog, scanners.LAYOUTS[layout](code) + "\r")
        assert dialog.lines["scanner"].verdict.grade == grade
    assert dialog.isVisible() and not jumps and not notices(window)
    dialog.close()
    scanners.press(window, f"{TRIAL_CODE}\r")
    assert "scanner works" in notices(window)
    scanners.press(window, f"{card}\r")
    assert jumps == [("legion", "I")]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_phones_show_only_the_players_code_and_wait_for_another_device(ready, monkeypatch, language):
    window, dialog = ready(language=language)
    dialog.shows("phones", "attention", "Wi-Fi")
    join_wifi(monkeypatch)
    dialog.shows("phones", "untried")
    click(button(dialog, "ready-turn-on"))
    server = window.table.page("phones").server
    assert dialog.code.isVisible() and dialog.code.text == f"http://{WIFI}:{server.port}/"
    shown = " ".join(label.text() for label in dialog.findChildren(QLabel))
    assert not any(link.rstrip("/").rpartition("/")[2] in shown for link in server.links.values())
    call_from(server, WIFI)
    dialog.look()
    assert dialog.lines["phones"].verdict.grade == "untried"
    dialog.resize(870, 430)
    settle()
    area = dialog.findChild(QScrollArea)
    assert dialog.size().toTuple() == (870, 430) and area.widget().width() <= area.viewport().width()
    call_from(server, "192.168.1.77")
    dialog.shows("phones", "fine")
    monkeypatch.setattr("senate.web.addresses.local_addresses", list)
    dialog.shows("phones", "attention")
    assert not dialog.code.isVisible()


def test_the_search_opens_it_and_a_volunteer_cannot(ready):
    window, dialog = ready()
    dialog.close()
    window.table.search.begin()
    type_in(window.table.search, "checklist", Qt.Key.Key_Return)
    assert dialog.isVisible() and len(window.findChildren(ReadyDialog)) == 1
    window.hand_over("till")
    for console in (window.shift.screen.console, window.table.console):
        console.jump("ready")
    assert not dialog.isVisible()
