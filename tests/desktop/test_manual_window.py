"""F1 opens the manual at the screen in front, and the manual leads nowhere but to itself."""

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QDialog, QTabWidget

from senate.desktop.manual.book import Place, book_in, place_of
from senate.desktop.manual.topics import TOPICS, topic_in
from senate.desktop.manual.window import ManualWindow
from senate.games import USUAL_MAPS
from senate.scenario.files import load_scenario
from senate.session import Session
from tests.support.desktop import button, click, open_window, press, settle, type_in


def ask(window):
    window.activateWindow()
    settle()
    press(window, Qt.Key.Key_F1)
    manual = QApplication.activeWindow()
    assert isinstance(manual, ManualWindow)
    return manual


def top_line(manual):
    return manual.reader.document().findBlock(manual.reader.position).text()


def heading(topic, language):
    place = place_of(topic)
    return book_in(language).pages[place.page].sections[place.section].title


def test_f1_follows_the_tab_and_the_language(referee):
    window = referee(language="ru")
    treasury = window.table.show_page("treasury")
    treasury.findChild(QTabWidget).setCurrentWidget(treasury.pay_day)
    manual = ask(window)
    assert top_line(manual) == heading("treasury.md#pay-day", "ru")
    window.ui.set_language("en")
    assert top_line(manual) == "Pay day"
    manual.resize(700, 500)
    settle()
    assert top_line(manual) == "Pay day"
    press(manual, Qt.Key.Key_Escape)
    assert not manual.isVisible()


def test_every_page_has_a_topic_of_its_own(referee, tmp_path):
    Session.create(forum := tmp_path / "forum.senate", "gdp", load_scenario(USUAL_MAPS["gdp"], "gdp").state).close()
    for window in (referee(), referee(path=forum)):
        for page in window.table.workspace.pages:
            window.table.show_page(page.key)
            settle()
            assert topic_in(window) not in (TOPICS["shell.table"], "index.md"), page.key


def test_the_buttons_and_the_steps_of_a_new_game(referee):
    window = referee()
    click(button(window, "manual-open"))
    manual = QApplication.activeWindow()
    assert top_line(manual) == "The map"
    window.show_start()
    window.activateWindow()
    settle()
    click(button(window, "manual-open"))
    assert top_line(manual) == "The start screen"
    window.show_new_game()
    window.screen_shown.show_step("prices")
    assert top_line(ask(window)) == "Prices"
    window.close()
    assert not manual.isVisible()


@pytest.mark.parametrize("modality", [Qt.WindowModality.WindowModal, Qt.WindowModality.ApplicationModal])
def test_it_is_usable_over_a_modal_dialog_and_after_it(referee, modality):
    window = referee()
    dialog = QDialog(window.table.show_page("history"), windowModality=modality)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.show()
    manual = ask(dialog)
    assert manual.place.page == "history"
    press(manual, Qt.Key.Key_Escape)
    assert dialog.isVisible() and not manual.isVisible()
    dialog.close()
    assert ask(window).place.page == "history"


def test_links_search_and_the_way_back(referee):
    manual = ask(referee(language="ru"))
    start, lots = manual.place, heading("battles.md#lots", "ru")
    manual.reader.anchorClicked.emit(QUrl(f"battles.md#{lots.lower()}"))
    assert top_line(manual) == lots
    type_in(manual.query, "флешка", Qt.Key.Key_Return)
    assert manual.place == manual.results.places[0]
    assert all(mark.cursor.selectedText().lower().startswith("флешк") for mark in manual.reader.extraSelections())
    assert manual.reader.extraSelections()
    click(manual.back)
    assert top_line(manual) == lots
    click(manual.back)
    assert manual.place == start and not manual.back.isEnabled()


def test_a_volunteer_gets_the_manual_in_his_language_and_nothing_else(referee, tmp_path):
    window = referee()
    organisers = ask(window)
    window.hand_over("map")
    assert not organisers.isVisible()
    window.shift.screen.ui.set_language("ru")
    manual = ask(window)
    assert top_line(manual) == heading("guide.md#the-map", "ru")
    place, photo = manual.place, tmp_path / "secret.png"
    window.grab().save(str(photo))
    for address in (photo.as_uri(), str(photo), "../en/index.md", "../__init__.py"):
        manual.reader.anchorClicked.emit(QUrl(address))
        assert manual.place == place
        assert manual.reader.loadResource(QTextDocument.ResourceType.ImageResource, QUrl(address)).height() <= 2


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_page_fits_the_width_and_shows_its_headings(qtbot, language):
    window = open_window(language=language)
    manual = window.show_manual()
    manual.resize(900, 600)
    settle()
    for name, page in manual.book.pages.items():
        manual.go(Place(name, len(page.sections) - 1))
        assert top_line(manual) == page.sections[-1].title
        assert manual.reader.horizontalScrollBar().maximum() == 0, name
    window.close()
