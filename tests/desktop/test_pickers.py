import json

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QSlider, QTabBar, QTabWidget, QWidget

from senate.desktop.kit.matching import meant
from senate.desktop.kit.pickers import ManyPicker
from senate.rome.edits import SetProvince
from senate.rome.rulebook import Batch
from senate.rome.senators import Assign
from tests.support.desktop import button, click, click_row, notices, settle, type_in
from tests.support.painted import painted_rows

ENTER = Qt.Key.Key_Return
MEN = {"sulla": "Felix", "cicero": "Sulla · consul", "a": "Пётр", "b": "Петр", "c": "Луций Цицерон", "d": "Луций Брут"}
LUCIUS = 'enrol name="Луций Цицерон" senator=lucius'


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("цицерон луц", "c"),
        ("Брут, Луций", "d"),
        ("sulla", "cicero"),
        ("Петр", "b"),
        ("Пётр", "a"),
        ("cicero", "cicero"),
    ],
)
def test_typed_words_mean_one_option(typed, key):
    assert meant(typed, MEN) == key


@pytest.mark.parametrize("typed", ["луций", "петр", "никто", " "])
def test_what_is_ambiguous_means_nothing(typed):
    assert meant(typed, MEN) is None


@pytest.mark.parametrize("then", [ENTER, None])
def test_a_name_typed_surname_first_is_enacted_with_or_without_enter(sit, then):
    table = sit(LUCIUS, language="ru")
    sitting = table.page("senate").sitting
    type_in(sitting.offices["aedile"], "цицерон луц", then)
    click(sitting.enact)
    assert table.game.holds_office("lucius", "aedile")


@pytest.mark.parametrize("how", ["enter", "down", "click"])
def test_suggestions_match_words_in_any_order_and_one_is_chosen_once(sit, qtbot, how):
    console = sit(LUCIUS, language="ru").console
    qtbot.addWidget(many := ManyPicker(console.ui))
    many.set_options(console.options("senator"))
    many.show()
    many.activateWindow()
    many.setFocus()
    settle()
    for letter in "цицерон л":
        QApplication.sendEvent(many.picker, QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), Qt.NoModifier, letter))
    popup = many.picker.completer().popup()
    assert popup.isVisible() and [popup.model().index(0, 0).data()] * popup.model().rowCount() == ["Луций Цицерон"]
    if how == "click":
        click(popup.viewport(), popup.visualRect(popup.model().index(0, 0)).center())
    for key in {"enter": [ENTER], "down": [Qt.Key.Key_Down, ENTER], "click": []}[how]:
        QTest.keyClick(popup, key)
    settle()
    assert (many.value(), many.picker.currentText()) == (("lucius",), "")


@pytest.mark.parametrize("typed", ["никто", "цицер"])
def test_a_sitting_is_not_enacted_without_a_name_that_means_no_one_man(sit, typed):
    table = sit(LUCIUS, language="ru")
    sitting = table.page("senate").sitting
    type_in(sitting.quota, "2")
    type_in(sitting.offices["aedile"], typed, ENTER)
    click(sitting.enact)
    assert f"«{typed}»" in notices(table.window) and table.game.quota == 0
    click(sitting.discard)
    assert not sitting.enact.isEnabled()


def test_a_commander_typed_without_enter_gets_his_legions(sit):
    table = sit()
    sitting = table.page("senate").sitting
    click_row(sitting.legions, "I")
    type_in(sitting.commander, "Marius")
    click(sitting.enact)
    assert table.game.units["I"].commander == "marius"


def test_a_form_counts_or_names_what_is_typed_in_a_list(sit):
    table = sit()
    table.console.open_form(Assign, units=("I",), commander="marius")
    form = table.window.table.drawer.forms[Assign]
    type_in(form.fields.editors["units"], "II, XX")
    assert "II, XX" in form.quote.details.text() and not form.button.isEnabled()
    type_in(form.fields.editors["units"], "II, III")
    click(form.button)
    assert {table.game.units[key].commander for key in ("I", "II", "III")} == {"marius"}


def test_a_destination_that_is_out_of_reach_is_named(sit):
    table = sit("next", "supply units=III by=cato", "next")
    table.console.jump("unit", "III")
    type_in(table.page("map").unit_panel.destination, "Syria", ENTER)
    assert "Syria" in notices(table.window)


def test_a_draft_holds_everything_typed_even_in_a_batch(sit):
    table = sit()
    table.console.open_form(Batch)
    fields = table.window.table.drawer.forms[Batch].fields
    fields.load(table.session.parse('batch item="assign units=I,IV commander=marius" item="price item=road amount=3"'))
    settle()
    type_in(fields.findChild(QWidget, "commander"), "Hanni")
    draft = json.loads(json.dumps(fields.draft()))
    fields.fill({})
    fields.restore({"unknown": 1} | {name: [*items, {"kind": "gone", "fields": {}}] for name, items in draft.items()})
    assert fields.draft() == draft and "Hanni" in str(draft)


def test_a_half_made_edit_outlives_a_restart_for_its_own_province(sit):
    table = sit()

    def edit(province):
        page = table.page("map")
        page.select(province)
        click(button(page, "inspector-edit"))
        return table.window.table.drawer.forms[SetProvince]

    type_in(edit("roma").fields.editors["level"], "7")
    table.restart()
    click(edit("roma").button)
    assert table.session.history.entries[-1].acts[0].order == SetProvince("roma", level=7)
    assert edit("apulia").fields.editors["level"].value() == 1


def test_lists_sort_as_the_language_does_and_tell_namesakes_apart(sit):
    names = ("Ёжиков", "Жуков", "агафон", "Пётр", "Петр")
    table = sit(*(f"enrol name={name}" for name in names), "set_province province=umbria name=Ёлкино", language="ru")
    members = table.tab("senate", "members").table
    shown = [row[0] for row in painted_rows(members)]
    assert shown[:5] == ["агафон", "Брут", "Гракх", "Ёжиков", "Жуков"] and len(set(shown)) == len(shown)
    members.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
    assert [table.console.name("senator", key) for key in members.keys()[-3:]] == ["Гракх", "Брут", "агафон"]
    page = table.page("treasury")
    assert [row[0] for row in painted_rows(page.accounts.accounts)][:3] == ["Казна", "агафон", "Брут"]
    page.tabs.setCurrentWidget(page.production)
    settle()
    assert [row[0] for row in painted_rows(page.production.table)][:3] == ["Апулия", "Ёлкино", "Кампания"]


def test_the_wheel_changes_no_list_number_or_tab_on_any_page(sit):
    table = sit("next", "build what=fort province=apulia by=brutus")
    table.window.table.operator.addItems(["Olga", "Dima"])
    for key in table.window.table.tabs:
        for tabs in table.page(key).findChildren(QTabWidget):
            for position in reversed(range(tabs.count())):
                tabs.setCurrentIndex(position)
    kinds = (QComboBox, QAbstractSpinBox, QSlider, QTabBar)
    widgets = [widget for kind in kinds for widget in table.window.findChildren(kind)]
    changed = []
    for widget in widgets:
        widget.clearFocus()
        before = (widget.property("currentIndex"), widget.property("value"))
        for turn in (120, -120):
            where = QPointF(3, 3)
            wheel = QWheelEvent(
                where, where, QPoint(), QPoint(0, turn), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
            )
            QApplication.sendEvent(widget, wheel)
            if (widget.property("currentIndex"), widget.property("value")) != before:
                changed.append((type(widget).__name__, type(widget.parent()).__name__))
    assert len(widgets) > 40 and changed == []
