import shutil
from pathlib import Path

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from senate.desktop.history import amend, replay
from senate.desktop.history.table import MARKS, TOLD
from senate.desktop.kit.editors import FieldEditor
from senate.games import USUAL_MAPS
from senate.kernel.syntax import write_order
from senate.outside_undo import card_records
from senate.rome.cycle import Note
from senate.rome.rulebook import Batch
from senate.scenario.boards import read_board
from senate.scenario.forum_format import opening
from senate.session import Session
from tests.support.battles import CAMPAIGN
from tests.support.desktop import click, settle

PAYS_VIII, MOVES_VIII = 17, 21


def cell(page, entry, column):
    return page.table.log.index(page.table.log.numbers.index(entry), column)


def found(page, qtbot):
    qtbot.waitUntil(lambda: not page.table.searching)
    return page.table.log.numbers


def begin(table, entry, strike=False):
    table.console.jump("entry", str(entry))
    page = table.page("history")
    click(page.details.strike if strike else page.details.amend)
    return page, page.amendments[entry]


def pay_vii_instead(table):
    page, panel = begin(table, PAYS_VIII)
    assert not panel.confirm.isEnabled()
    panel.fields.editors["units"].set_value(("VII",))
    settle()
    return page, panel


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_consequences_stay_in_sight_however_the_form_is_scrolled(sit, language):
    _, panel = pay_vii_instead(sit(*CAMPAIGN, language=language))
    panel.fields.editors["by"].set_value("marius")
    panel.window().resize(1366, 600)
    settle()
    scroll = panel.findChild(QScrollArea).verticalScrollBar()
    for position in (0, scroll.maximum()):
        scroll.setValue(position)
        settle()
        label = panel.preview.consequences
        assert "−12" in label.text() and label.visibleRegion().boundingRect() == label.rect()
        assert label.height() >= label.heightForWidth(label.width())


def test_search_and_filters(sit, qtbot):
    table = sit(*CAMPAIGN)
    table.play("note text=Ёлка", operator="Аня")
    page = table.page("history")
    QTest.keyClicks(page.search, "vii suppl")
    assert found(page, qtbot) == [31]
    page.search.setText("елка")
    assert found(page, qtbot) == [36]
    page.search.clear()
    page.round.set_value(2)
    page.trait.set_value("payment")
    assert found(page, qtbot) == [25, 20, 18, 17, 16, 15, 14]
    table.console.jump("entry", "3")
    assert len(found(page, qtbot)) == 36 and page.details.number == 3
    page.operator.set_value("Аня")
    table.play("note text=another", operator="Аня")
    assert found(page, qtbot) == [37, 36]


def test_entries_are_marked_in_words(sit):
    table = sit("set_province province=roma level=5", "build what=fort province=umbria by=cato override=augury", "next")
    page = table.page("history")
    click(table.window.table.footer.undo)
    assert [cell(page, entry, MARKS).data() for entry in (1, 2, 3, 4)] == ["by hand", "override", "undone", ""]
    click(page.table.viewport(), page.table.visualRect(cell(page, 2, TOLD)).center())
    assert "augury" in page.details.marks.text() and "21 ÷ 1.5" in page.details.receipt.text()
    click(table.window.table.footer.redo)
    assert cell(page, 3, MARKS).data() == "" and page.details.number == 2


def test_the_map_is_as_of_the_chosen_entry(sit, qtbot):
    table = sit(*CAMPAIGN)
    table.console.jump("entry", "6")
    shown = table.page("history").details.map
    qtbot.waitUntil(lambda: shown.game is not None and "cisalpina" in shown.game.battles)
    assert shown.game.provinces["cisalpina"].owner == "gauls" != table.game.provinces["cisalpina"].owner


def test_new_entries_leave_the_scrolled_rows_in_place(sit):
    table = sit(*CAMPAIGN)
    log = table.page("history").table
    log.verticalScrollBar().setValue(10)
    top = log.log.numbers[log.rowAt(0)]
    table.play("note text=one", "note text=two")
    assert log.log.numbers[log.rowAt(0)] == top == 25


def test_a_refused_later_order_is_dropped(sit):
    table = sit(*CAMPAIGN)
    before = table.game
    page, panel = pay_vii_instead(table)
    assert not panel.confirm.isEnabled() and "VIII" in panel.preview.rows[MOVES_VIII].effect.text()
    click(panel.preview.rows[MOVES_VIII].drop)
    click(panel.confirm)
    assert table.game.units["VIII"].province == "roma" and not page.amendments
    assert [cell(page, entry, MARKS).data() for entry in (PAYS_VIII, MOVES_VIII)] == ["amended", "struck"]
    assert cell(page, PAYS_VIII, TOLD).data().endswith("VII.") and "VIII" in page.details.background.text()
    click(table.window.table.footer.undo)
    assert table.game == before and cell(page, PAYS_VIII, MARKS).data() == ""


def test_one_line_of_a_later_basket_is_dropped_and_the_rest_kept(sit):
    table = sit("next", "supply units=I by=cato")
    lines = ("build what=road province=samnium", "supply units=II", "build what=fort province=apulia")
    assert table.console.run(Batch(tuple(table.session.parse(f"{line} by=crassus") for line in lines)))
    _, panel = begin(table, 2)
    panel.fields.editors["units"].set_value(("II",))
    settle()
    row = panel.preview.rows[3]
    assert not panel.confirm.isEnabled() and "costs 30; all of it cost 42" in row.effect.text()
    click(row.drop_lines)
    table.restart()
    panel = table.page("history").amendments[2]
    assert "Give back 12" in panel.preview.consequences.text()
    click(panel.confirm)
    assert table.game.provinces["samnium"].road and table.game.provinces["apulia"].fort
    assert (table.game.balances["crassus"], table.window.table.footer.coins.text()) == (30, "Give back 12")


def test_a_refused_later_order_is_kept_with_a_reason(sit):
    table = sit(*CAMPAIGN)
    _, panel = pay_vii_instead(table)
    conflict = panel.preview.rows[MOVES_VIII]
    click(conflict.keep)
    QTest.keyClicks(conflict.reason, "marched in good faith")
    table.play("note text=meanwhile")
    click(panel.confirm)
    assert table.game.units["VIII"].province == "etruria"
    assert table.session.history.entries[-1].acts[1].order.override == "marched in good faith"


def test_a_unit_that_is_typed_but_not_yet_added_is_part_of_the_amendment(sit):
    table = sit("next", "supply units=I by=cato")
    _, panel = begin(table, 2)
    QTest.keyClicks(panel.fields.editors["units"].input.picker.lineEdit(), "IV")
    click(panel.confirm)
    assert table.session.history.now.act.order.units == ("I", "IV")


def test_letting_play_stand_changes_nothing(sit):
    table = sit(*CAMPAIGN)
    page, panel = pay_vii_instead(table)
    click(panel.abandon)
    assert len(table.session.history.entries) == len(CAMPAIGN) and not page.amendments


def test_the_preview_gives_costs_coins_and_cards(sit):
    table = sit(*CAMPAIGN, "price item=supply amount=30", "supply units=VIII by=cato")
    faces = card_records.faces(table.game)
    table.session.store(card_records.CARDS, {"VIII": card_records.PrintedCard(1, faces["VIII"])})
    _, panel = begin(table, 36, strike=True)
    assert "8" in panel.preview.rows[37].effect.text() and "20" in panel.preview.rows[37].effect.text()
    assert "+12" in panel.preview.consequences.text() and "VIII" in panel.preview.consequences.text()
    click(panel.confirm)
    assert "+12" in table.window.notices.notices[-1].text.text()


def test_a_refused_replacement_takes_a_reason(sit):
    table = sit("next", "build what=fort province=umbria by=cato")
    _, panel = begin(table, 2)
    panel.fields.editors["province"].set_value("liguria")
    assert panel.preview.refusals.isVisible() and not panel.confirm.isEnabled()
    QTest.keyClicks(panel.reason, "by treaty")
    click(panel.confirm)
    assert table.game.provinces["liguria"].fort and not table.game.provinces["umbria"].fort


def test_the_preview_follows_new_entries_and_waits_in_its_tab(sit):
    table = sit("next", "supply units=I by=cato", "next")
    page, panel = begin(table, 2, strike=True)
    assert panel.confirm.isEnabled()
    table.console.jump("entry", "1")
    table.play("move units=I path=etruria", "move units=I path=umbria")
    page.tabs.setCurrentWidget(panel)
    settle()
    assert not panel.confirm.isEnabled() and sorted(panel.preview.rows) == [4, 5]
    click(panel.preview.keep_all)
    click(panel.confirm)
    assert (table.game.units["I"].supplied, table.game.units["I"].province) == (False, "umbria")


def test_an_old_order_may_name_a_unit_since_disbanded_or_become_another_order(sit):
    table = sit("supply units=I by=cato", "disband units=I")
    _, panel = begin(table, 1)
    assert write_order(panel.fields.order()).startswith("supply units=I ")
    panel.kind.set_value(Note)
    panel.kind.activated.emit(panel.kind.currentIndex())
    panel.fields.editors["text"].set_value("never paid")
    click(panel.confirm)
    assert table.game.balances == table.session.history.opening.balances


def test_a_long_replay_runs_in_the_background_and_ends_up_to_date(sit, qtbot, monkeypatch):
    monkeypatch.setattr(replay, "MOST_REPLAYED_AT_ONCE", 0)
    table = sit(*CAMPAIGN)
    _, panel = begin(table, 29, strike=True)
    table.play("note text=meanwhile")
    qtbot.waitUntil(panel.confirm.isEnabled)
    click(panel.confirm)
    assert table.game.prices["road"] == 9


def test_sales_made_meanwhile_are_taken_in_without_replaying_again(sit, qtbot, monkeypatch):
    plan, replays = Session.preview_amendment, []
    monkeypatch.setattr(Session, "preview_amendment", lambda *request: replays.append(request) or plan(*request))
    monkeypatch.setattr(replay, "MOST_REPLAYED_AT_ONCE", 3)
    table = sit(*CAMPAIGN)
    _, panel = begin(table, 29, strike=True)
    qtbot.waitUntil(panel.confirm.isEnabled)
    replays.clear()
    table.play("supply units=VIII by=cato")
    assert panel.confirm.isEnabled() and panel.amendment.based_on == 36
    table.play("build what=road province=sicilia by=brutus override=late")
    assert "9 instead of 12" in panel.preview.rows[37].effect.text() and not replays
    with Session.open(table.path) as clerk:
        assert clerk.commit(clerk.parse("note text=unheard")).entry
    click(panel.confirm)
    assert table.session.history.entry(39).target == 29 and table.game.prices["road"] == 9


def test_a_sale_that_the_amendment_affects_is_shown_before_it_is_confirmed(sit, qtbot):
    table = sit("next", "price item=road amount=12")
    _, panel = begin(table, 2, strike=True)
    with Session.open(table.path) as clerk:
        assert clerk.commit(clerk.parse("build what=road province=sicilia by=brutus")).entry
    click(panel.confirm)
    qtbot.waitUntil(lambda: 3 in panel.preview.rows)
    assert table.game.prices["road"] == 12
    click(panel.confirm)
    assert table.game.prices["road"] == 9


def test_an_undo_under_the_preview_is_noticed(sit, qtbot, monkeypatch):
    monkeypatch.setattr(replay, "MOST_REPLAYED_AT_ONCE", 0)
    table = sit("next", "price item=road amount=12", "build what=road province=sicilia by=brutus")
    _, panel = begin(table, 2, strike=True)
    qtbot.waitUntil(panel.confirm.isEnabled)
    assert len(panel.amendment.revisions) == 1
    table.console.undo()
    qtbot.waitUntil(lambda: panel.amendment is not None and not panel.amendment.revisions)
    table.console.undo()
    qtbot.waitUntil(lambda: "not an order in force" in panel.status.text())
    assert not panel.confirm.isEnabled()


@pytest.mark.parametrize("button", ["strike", "amend"])
def test_strike_and_amend_act_on_an_entry_that_is_listed(sit, qtbot, button):
    table = sit("note text=apple", "note text=pear", "note text=plum")
    table.console.jump("entry", "1")
    page = table.page("history")
    page.search.setText("quince")
    assert found(page, qtbot) == [] and not page.details.strike.isVisible() and not page.details.amend.isVisible()
    page.search.setText("pear")
    assert found(page, qtbot) == [2] and page.table.selectionModel().selectedRows()[0].data() == "2"
    table.play("note text=cherry")
    click(getattr(page.details, button))
    assert list(page.amendments) == [2]
    page.search.clear()
    assert page.details.number == 1


def test_an_entry_that_leaves_the_filter_leaves_the_details(sit):
    table = sit("note text=apple", "note text=pear")
    table.console.jump("entry", "2")
    page = table.page("history")
    page.trait.set_value("in_force")
    click(table.window.table.footer.undo)
    assert page.table.log.numbers == [1] == [page.details.number]


def test_operators_are_listed_as_in_a_dictionary(sit):
    table = sit()
    for operator in ("Яна", "Ёжик", "аня", "Жора"):
        table.play("note text=here", operator=operator)
    assert list(table.page("history").operator.options.values())[1:] == ["аня", "Ёжик", "Жора", "Яна"]


def test_half_filled_amendments_survive_a_restart_until_they_are_ended(sit):
    table = sit(*CAMPAIGN)
    begin(table, 29, strike=True)
    _, panel = begin(table, 3)
    panel.kind.set_value(Note)
    panel.kind.activated.emit(panel.kind.currentIndex())
    panel.fields.editors["text"].set_value("half a tho")
    _, panel = pay_vii_instead(table)
    click(panel.preview.rows[MOVES_VIII].keep)
    QTest.keyClicks(panel.preview.rows[MOVES_VIII].reason, "good faith")
    table.restart()
    page = table.page("history")
    struck, noted, paid = (page.amendments[entry] for entry in (29, 3, PAYS_VIII))
    assert struck.striking.isChecked() and noted.fields.order() == Note("half a tho")
    assert paid.preview.rows[MOVES_VIII].reason.text() == "good faith"
    click(paid.confirm)
    assert [act.order.override for act in table.session.history.entries[-1].acts] == [None, "good faith"]
    page.tabs.setCurrentWidget(struck)
    click(struck.abandon)
    table.restart()
    assert list(table.page("history").amendments) == [3]


def test_a_half_amended_sale_of_several_items_survives_a_restart(sit):
    table = sit("next", 'batch item="supply units=I by=cato" item="build what=fort province=umbria by=cato"')
    _, panel = begin(table, 2)
    panel.fields.findChildren(FieldEditor, "province")[0].set_value("etruria")
    wanted = panel.fields.order()
    table.restart()
    assert table.page("history").amendments[2].fields.order() == wanted and wanted.items[1].province == "etruria"


def test_a_draft_is_not_applied_to_another_entry_of_the_same_number(sit, tmp_path):
    table = sit("next")
    table.session.save_copy(tmp_path / "older.senate")
    table.play("note text=first")
    begin(table, 2, strike=True)
    table.window.close()
    older = sit(path=tmp_path / "older.senate")
    older.play("note text=other")
    assert not older.page("history").amendments


@pytest.mark.parametrize("game", ["gdp", "hegemony", "missiles"])
def test_a_forum_game_has_the_same_page(sit, qtbot, tmp_path, game):
    board = read_board(USUAL_MAPS["missiles"])
    first, second, *_ = board.atlas.places
    with Session.create(tmp_path / "forum.senate", game, opening(game, board, None), 1) as session:
        for line in (f"found name=Red colour=#dd2222 start={first} override=test", f"paint cells={second} state=Red"):
            assert session.commit(session.parse(line)).entry
    table = sit(path=tmp_path / "forum.senate")
    page, panel = begin(table, 2, strike=True)
    assert "Red" in cell(page, 1, TOLD).data() and page.details.when.text().startswith("Turn 1")
    qtbot.waitUntil(lambda: bool(page.details.map.shapes.atlas.places))
    click(panel.confirm)
    assert second not in table.game.owners


@pytest.mark.parametrize("game", ["rome", "gdp", "hegemony", "missiles"])
def test_every_kind_of_order_comes_back_from_its_form_unchanged(sit, tmp_path, game):
    frozen = max((Path(__file__).parents[1] / "frozen").glob(f"*/{game}-*.senate"))
    table = sit(path=Path(shutil.copy(frozen, tmp_path)))
    page = table.page("history")
    acts = {type(act.order): act for act in table.session.history.now.acts()}
    assert len(acts) > 5
    for act in acts.values():
        panel = amend.AmendPanel(table.console, act.entry, act.order)
        panel.setParent(page)
        assert panel.fields.order() == act.order
