"""Everything but a Rome game's own pages, on laptops as Windows scales them."""

from pathlib import PureWindowsPath

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QDialog, QTabWidget

from senate.desktop.editor.window import EditorWindow
from senate.desktop.kit.layouts import WINDOW_FRAME
from senate.desktop.kit.ui import plain_label
from senate.desktop.safety.places import with_path_breaks
from senate.desktop.shell.window import SMALLEST
from senate.scenario.files import load_scenario
from tests.screenshots.forum import played
from tests.support.desktop import button, open_window, sample_game, settle
from tests.support.fit import FULL_HD_AT_150, SMALLEST_DESKTOP, misfits, sideways_scrolls
from tests.support.full_hall import FULL_HALL, LONG_MOTION
from tests.support.setting_up import paste, press, wait_until


@pytest.fixture
def window(qapp):
    window = open_window()
    yield window
    window.close()


def start(window, folder):
    games = (sample_game(folder / f"Большая осенняя игра в Риме, день {day}.senate") for day in range(5))
    window.ui.remember(recent=tuple(map(str, games)))
    window.show_start()
    yield "start", window


def new_game(window, folder):
    window.show_new_game()
    panel = window.screen_shown
    for step in ("map", "senate", "prices", "rulings", "finish"):
        panel.show_step(step)
        yield step, window
    press(panel, "setup-trial")
    yield "trial page", panel.findChild(QDialog)
    panel.findChild(QDialog).close()
    panel.show_step("senate")
    press(panel, "setup-senate-import")
    yield "import", window
    paste(panel.sheets, "Name\tCoins\nSulla\t40\nCrassus\tplenty\n")
    yield "pasted list", window
    press(panel, "setup-columns")
    yield "columns", window


def editor(window, folder):
    for game, scenario in (("rome", load_scenario()), ("hegemony", load_scenario("europe", "hegemony"))):
        editor = EditorWindow(window.ui, game, scenario.state)
        editor.show()
        area = editor.work_area
        editor.document.select(next(iter(scenario.state.atlas.places)))
        for tool in area.tools:
            area.use(tool)
            yield f"{game} {tool}", editor
        for key, page in area.pages.items():
            area.tabs.setCurrentWidget(page)
            yield f"{game} {key}", editor
        if game == "rome":
            editor.import_sheets()
            yield "import", editor
        editor.close()


def forum(window, folder):
    window.open_game(played(folder / "forum.senate", "gdp", 4))
    for key in window.table.tabs:
        window.table.show_page(key)
        yield key, window
    tabs = window.table.page("settings").findChild(QTabWidget)
    for place in range(1, tabs.count()):
        tabs.setCurrentIndex(place)
        yield f"settings {place}", window


def printing(window, folder):
    window.open_game(sample_game(folder / "rome.senate", *FULL_HALL, LONG_MOTION))
    page = window.table.show_page("print")
    for key in ("pack", "ballots", "acta"):
        page.handouts.setCurrentItem(page.handouts.rows[key])
        wait_until(lambda: page.pane.preview.image)
        yield key, window
    page.acta_editor.present()
    yield "Acta's editor", page.acta_editor
    page.acta_editor.close()


def help_and_recovery(window, folder):
    game = sample_game(folder / "rome.senate", "next")
    window.open_game(game)
    window.table.console.session.copies.back_up()
    window.table.console.jump("ready")
    yield "ready", window.table.findChild(QDialog)
    yield "manual", window.show_manual()
    window.show_start()
    game.write_bytes(b"damaged" * 1000)
    window.open_game(game)
    yield "recovery", window


@pytest.mark.parametrize(("language", "size"), [("ru", SMALLEST), ("en", SMALLEST), ("ru", FULL_HD_AT_150)])
@pytest.mark.parametrize("walk", [start, new_game, editor, forum, printing, help_and_recovery])
def test_nothing_overlaps_or_is_cut_off(window, tmp_path, walk, language, size):
    window.ui.set_language(language)
    window.resize(size)
    faults = {}
    for name, seen in walk(window, tmp_path):
        room = size if seen is window else SMALLEST_DESKTOP - WINDOW_FRAME
        seen.resize(room)
        settle()
        settle()
        assert seen.size() == room, name
        if found := misfits(seen) + sideways_scrolls(seen):
            faults[name] = found
    assert faults == {}


def test_a_notice_leaves_the_buttons_that_lead_on_in_sight(window):
    def is_covered(key):
        window.ui.notify("setup-still-loading", tone="bad")
        settle()
        boxes = [QRect(one.mapToGlobal(QPoint()), one.size()) for one in (button(window, key), window.notices)]
        return boxes[0].intersects(boxes[1])

    window.show_new_game()
    settle()
    assert not is_covered("setup-start")
    press(window, "setup-from-sheets")
    assert not is_covered("setup-import")


def test_a_long_windows_path_wraps_at_its_folders(qapp):
    path = PureWindowsPath("C:/Users/Константин/OneDrive/Документы/Senate/Средиземноморье.senate")
    label = plain_label(with_path_breaks(str(path)), wrap=True)
    assert label.minimumSizeHint().width() < label.fontMetrics().horizontalAdvance(str(path)) / 2
