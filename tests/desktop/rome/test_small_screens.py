"""Laptops as Windows scales them, less the taskbar and the title bar."""

import pytest
from PySide6.QtWidgets import QLabel

from senate.desktop.history.table import TOLD
from senate.desktop.kit.layouts import WINDOW_FRAME
from senate.desktop.kit.table import RowTable
from senate.desktop.shell.window import SMALLEST
from tests.support import tour
from tests.support.desktop import settle
from tests.support.fit import FULL_HD_AT_150, SMALLEST_DESKTOP, misfits, sideways_scrolls
from tests.support.full_hall import FULL_HALL

CARDS_SIDE_BY_SIDE = ("post battles", "way out")


@pytest.mark.parametrize(("language", "size"), [("ru", SMALLEST), ("en", SMALLEST), ("ru", FULL_HD_AT_150)])
@pytest.mark.parametrize("walk", tour.WALKS)
def test_nothing_overlaps_or_is_cut_off(referee, walk, language, size):
    window, faults = referee(language=language), {}
    window.resize(size)
    for name, seen in walk(window):
        if seen is not window:
            seen.resize(SMALLEST_DESKTOP - WINDOW_FRAME)
            assert seen.size() == SMALLEST_DESKTOP - WINDOW_FRAME, name
        settle()
        may_scroll = name in CARDS_SIDE_BY_SIDE and size == SMALLEST
        if found := misfits(seen) + ([] if may_scroll else sideways_scrolls(seen)):
            faults[name] = found
    assert faults == {}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_header_fits_at_every_width_and_always_names_the_cycle(referee, language):
    window = referee(language=language)
    header = window.table.header
    header.hall_map.show()
    tour.take_a_break(window)
    for width in range(SMALLEST.width(), 1400, 10):
        window.resize(width, 640)
        settle()
        assert misfits(header.parentWidget()) == [], width
        assert header.cycle.isVisible() or header.cycle.text() in everything_shown(header), width


def test_a_narrow_header_stays_narrow_in_another_theme_and_language(referee):
    window = referee()
    window.resize(SMALLEST)
    tour.take_a_break(window)
    settle()
    window.ui.set_language("ru")
    window.ui.set_theme("dark")
    settle()
    assert (window.table.header.clock.more.text(), window.table.header.clock.resume.text()) == ("+1", "")


def test_a_key_brings_its_field_into_sight(referee):
    window = referee(*FULL_HALL, "next")
    window.resize(SMALLEST)
    window.table.console.jump("sale")
    settle()
    tendered = window.table.page("desk").till.tendered
    assert tendered.visibleRegion().isEmpty()
    tendered.setFocus()
    assert tendered.visibleRegion().boundingRect() == tendered.rect()


def test_the_history_gives_its_room_to_what_happened(referee):
    window = referee("next", language="ru")
    window.resize(SMALLEST)
    log = window.table.show_page("history").table
    settle()
    assert log.columnWidth(TOLD) > log.width() / 2


def test_a_narrow_table_cuts_its_long_columns_and_keeps_the_stretching_one(referee):
    table = RowTable(referee().ui, ("field-senator", "field-commander", "field-reason"))
    table.set_rows({1: ("Публий Корнелий Сципион Африканский",) * 3})
    table.resize(420, 200)
    table.show()
    settle()
    assert min(map(table.columnWidth, range(3))) > 120
    table.close()


def everything_shown(header):
    return " ".join(label.text() for label in header.findChildren(QLabel) if label.isVisible())


def test_no_page_scrolls_on_the_commonest_laptop(referee):
    window = referee(language="ru")
    window.resize(FULL_HD_AT_150)
    for name, _ in tour.pages(window):
        settle()
        page = next(window.table.page(key) for key, tab in window.table.tabs.items() if tab.isChecked())
        assert page.size() == page.parentWidget().size(), name
