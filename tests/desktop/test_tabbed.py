import pytest
from PySide6.QtWidgets import QLineEdit

from senate.desktop.tabbed import Tab, TabbedPage
from tests.support.desktop import click, open_window, sample_game, settle

TITLES = ["Accounts", "Pay day", "Prices"]


class Three(TabbedPage):
    first = Tab("table-accounts", lambda console: QLineEdit("first"))
    second = Tab("pay-title", lambda console: QLineEdit("second"))
    third = Tab("table-prices", lambda console: QLineEdit("third"))


@pytest.fixture
def page(tmp_path):
    window = open_window(sample_game(tmp_path / "game.senate"))
    page = Three(window.table.console)
    page.show()
    settle()
    yield page
    page.close()
    window.close()


def built(page):
    return sorted(line.text() for line in page.findChildren(QLineEdit))


def titles(page):
    return [page.tabs.tabText(place) for place in range(page.tabs.count())]


def test_a_tab_is_built_when_clicked_and_keeps_what_is_typed(page):
    bar = page.tabs.tabBar()
    assert built(page) == ["first"]
    click(bar, bar.tabRect(2).center())
    assert built(page) == ["first", "third"]
    assert page.tabs.currentWidget() is page.third and page.third.isVisible()
    page.third.setText("typed")
    for place in (0, 2):
        click(bar, bar.tabRect(place).center())
    assert page.tabs.currentWidget().text() == "typed"


@pytest.mark.parametrize("front", [0, 2])
def test_asking_for_a_tab_leaves_the_one_in_front(page, front):
    page.tabs.setCurrentIndex(front)
    assert page.tabs.indexOf(page.second) == 1
    settle()
    assert (page.tabs.currentIndex(), page.second.isVisible(), titles(page)) == (front, False, TITLES)
    assert page.tabs.currentWidget().isVisible()


def test_a_tab_that_is_not_offered_stays_so_when_built(page):
    page.offer("pay-title", False)
    assert not page.tabs.isTabVisible(page.tabs.indexOf(page.second))
    assert page.tabs.currentWidget() is page.first


def test_built_and_unbuilt_tabs_follow_the_language(page):
    page.ui.set_language("ru")
    assert titles(page) == [page.ui.words(key) for key in ("table-accounts", "pay-title", "table-prices")] != TITLES
