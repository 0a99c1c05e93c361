"""The roster is worked by real keys, and each edit is counted in the log."""

from functools import partial

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from senate.desktop.rome.roster.blocks import read_block, write_block
from senate.desktop.rome.roster.columns import Column, text_of
from senate.language import words_for
from senate.scenario.files import load_scenario
from tests.support.desktop import button, click, click_row, notices, override, press, settle, type_in
from tests.support.full_hall import SECRET_WORDS, SECRETS
from tests.support.painted import in_view

Key, CTRL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


class Roster:
    def __init__(self, sitting, *, everything=True):
        self.sitting, self.window, self.tab = sitting, sitting.window, sitting.tab("senate", "members")
        self.sheet, self._counted = self.tab.table, len(sitting.session.history.entries)
        if everything:
            click(self.tab.secrets.ask)
            click(self.tab.every_column, QPoint(8, 8))

    def __getitem__(self, key):
        return self.sitting.game.senators[key]

    def pick(self, column, *keys):
        for place, key in enumerate(keys):
            self.sheet.scrollTo(index := self.sheet.index_of((key, Column(column))))
            held = CTRL if place else Qt.KeyboardModifier.NoModifier
            click(self.sheet.viewport(), self.sheet.visualRect(index).center(), held)

    def keys(self, *strokes):
        for stroke in strokes:
            if isinstance(stroke, str):
                for letter in stroke:
                    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), Qt.KeyboardModifier.NoModifier, letter)
                    QApplication.sendEvent(QApplication.focusWidget(), event)
            else:
                press(self.window, *(stroke if isinstance(stroke, tuple) else (stroke,)))
        settle()

    def paste(self, text):
        QGuiApplication.clipboard().setText(text)
        self.keys((Key.Key_V, CTRL))

    def new_entries(self):
        before, self._counted = self._counted, len(self.sitting.session.history.entries)
        return self._counted - before


@pytest.fixture
def sit(sit):
    """The sample, without its parties, governors and briefs."""
    game = load_scenario().state
    everyone = ",".join(game.senators)
    vacated = [f"govern province={key} senator=none" for key, land in game.provinces.items() if land.governor]
    return partial(
        sit, f"party senators={everyone} name=none", f'describe senators={everyone} notes="" brief=""', *vacated
    )


@pytest.fixture
def roster(sit):
    return Roster(sit())


def test_a_row_is_filled_in_from_the_keyboard(roster):
    roster.pick("player", "brutus")
    roster.keys("Пётр Ильин", Key.Key_Tab, "Optimates", Key.Key_Tab, "tri,augur", Key.Key_Tab, "apu", Key.Key_Tab)
    roster.keys("75", Key.Key_Tab, Key.Key_Tab, Key.Key_Return, "Plot", Key.Key_Return, "Flee", (Key.Key_Return, CTRL))
    brutus, game = roster["brutus"], roster.sitting.game
    assert (brutus.player, brutus.party, brutus.offices) == ("Пётр Ильин", "Optimates", ("tribune", "augur"))
    assert (game.provinces["apulia"].governor, game.balances["brutus"], brutus.brief) == ("brutus", 75, "Plot\nFlee")
    assert roster.new_entries() == 6 and roster.sheet.current() == ("cato", Column.BRIEF)
    roster.pick("party", "cato")
    roster.keys("o", Key.Key_Return, "Opt", Key.Key_Delete, Key.Key_Return)
    assert (roster["cato"].party, roster["cicero"].party) == ("Optimates", "Opt")
    roster.pick("name", "brutus")
    roster.keys("Zeno", Key.Key_Return)
    assert roster["brutus"].name.text == "Zeno" and roster.sheet.current() == ("cato", Column.NAME)
    roster.sitting.console.jump("province", "apulia")
    settle()
    assert "Governor: Zeno" in in_view(roster.window)


def test_many_rows_are_one_entry_and_one_undo(roster):
    before, chosen = roster.sitting.game, ["brutus", "cato", "sulla"]
    roster.pick("province", *chosen)
    roster.keys(Key.Key_Right, "40", Key.Key_Return)
    assert [roster.sitting.game.balances[key] for key in chosen] == [40] * 3 and roster.new_entries() == 1
    assert roster.sitting.session.history.entries[-1].acts[0].order.by_hand
    roster.keys((Key.Key_Z, CTRL))
    assert roster.sitting.game == before and roster.sheet.selected() == chosen
    roster.keys(Key.Key_Left, Key.Key_Left, Key.Key_Delete)
    assert roster["cato"].offices == ()


def test_what_changes_nothing_makes_no_entry(sit):
    roster = Roster(sit("party senators=cato,sulla name=Optimates"))
    roster.pick("party", "cato")
    roster.keys("OPTIMATES ", Key.Key_Tab, "эдил", Key.Key_Tab, Key.Key_Delete, "apu", Key.Key_Escape)
    roster.keys(Key.Key_Right, Key.Key_Return)
    roster.sitting.play("transfer from=bank to=cato amount=7")
    roster.keys(Key.Key_Return)
    assert roster.new_entries() == 1 and not roster.sheet.editor and not roster.sheet.unsaved


def test_a_bad_value_and_a_refusal_keep_what_was_typed(roster):
    roster.pick("purse", "cato")
    roster.keys("1o", Key.Key_Return)
    assert "Cato" in notices(roster.window) and "“1o”" in notices(roster.window) and roster.sheet.editor.text() == "1o"
    roster.pick("province", "sulla", "cato")
    assert roster.sheet.index_of(("cato", Column.PURSE)).data() == "1o"
    roster.keys("apu", Key.Key_Return)
    assert "one governor" in notices(roster.window)
    game = roster.sitting.game
    foreign = next(key for key, land in game.provinces.items() if land.owner != game.rome)
    roster.keys(Key.Key_Escape)
    roster.pick("province", "sulla")
    roster.keys(game.province_name(foreign).text, Key.Key_Return)
    assert roster.new_entries() == 0 and roster.sheet.editor
    override(roster.window)
    assert roster.sitting.game.provinces[foreign].governor == "sulla"
    assert roster.sheet.unsaved == {("cato", Column.PURSE): "1o"}


def test_changes_from_elsewhere_spare_the_editor_and_leaving_saves(roster):
    roster.pick("brief", "cato", "sulla")
    roster.keys("Carthage")
    roster.sitting.play("transfer from=bank to=cato amount=7", "enrol name=Aaron")
    roster.keys(" must go")
    assert roster.sheet.selected() == ["cato", "sulla"]
    roster.sitting.page("treasury")
    assert roster["cato"].brief == roster["sulla"].brief == "Carthage must go"
    roster.sitting.page("senate")
    roster.pick("party", "cato")
    roster.keys("Reds")
    roster.sitting.restart()
    assert roster["cato"].party == "Reds"


@pytest.mark.parametrize(("choice", "brief"), [("roster-save", "Old\nNew"), ("roster-cancel", "Old")])
def test_typing_adds_to_a_brief_and_its_buttons_do_as_they_say(sit, choice, brief):
    roster = Roster(sit("describe senators=cato brief=Old"))
    roster.pick("brief", "cato")
    roster.keys("New")
    window, pressed = roster.window.windowHandle(), button(roster.sheet, choice)
    at = pressed.mapTo(roster.window, pressed.rect().center())
    for half in (QTest.mousePress, QTest.mouseRelease):
        half(window, Qt.MouseButton.LeftButton, pos=at)
        settle()
    assert roster["cato"].brief == brief and not roster.sheet.editor and not roster.sheet.unsaved


def test_blocks_go_to_and_from_a_spreadsheet(roster):
    roster.pick("purse", "brutus")
    roster.paste('10\t=late\t"two\r\nlines"\r\n-2\t\tWolf is his name\r\n')
    assert (roster["brutus"].brief, roster["cato"].brief, roster.new_entries()) == ("two\nlines", "Wolf is his name", 1)
    roster.keys((Key.Key_Down, SHIFT), (Key.Key_Right, SHIFT), (Key.Key_C, CTRL))
    assert QGuiApplication.clipboard().text() == "10\t'=late\n-2\t\n"
    roster.keys((Key.Key_V, CTRL))
    roster.paste("5\nmany\n")
    assert "Cato" in notices(roster.window)
    roster.paste("1\n" * 13)
    assert "13 × 1" in notices(roster.window) and roster.new_entries() == 0
    assert read_block('"Wolf" Ivanov\tx\n\n') == [['"Wolf" Ivanov', "x"], [""]]
    assert read_block(write_block(block := [["a\tb", '"', "-x"]])) == block


def test_secrets_are_covered_and_a_plain_game_is_plain(sit):
    assert Roster(sit(), everything=False).sheet.columns == ["name", "present", "offices"]
    roster = Roster(sit(*SECRETS), everything=False)
    assert not [word for word in SECRET_WORDS if word in in_view(roster.window)]
    type_in(roster.tab.finder, "Иванова")
    assert roster.sheet.keys() == []
    click(roster.tab.secrets.ask)
    assert roster.sheet.keys() == ["scipio"] and "Иванова" in in_view(roster.window)
    roster.tab.finder.clear()
    roster.sheet.horizontalHeader().setSortIndicator(roster.sheet.columns.index("purse"), Qt.SortOrder.DescendingOrder)
    assert roster.sheet.keys()[0] == "scipio"
    roster.sitting.page("treasury")
    roster.sitting.page("senate")
    assert roster.sheet.keys()[0] == "brutus" and "Иванова" not in in_view(roster.window)


def test_attendance_on_the_roster_and_at_the_chair(sit):
    roster = Roster(sit(*SECRETS, "retire senator=cicero"), everything=False)
    roster.pick("name", "cato", "cicero", "sulla")
    roster.keys(Key.Key_Space)
    assert roster.tab.count.text() == "Present: 9 of 11" and roster.new_entries() == 1
    chamber = roster.sitting.tab("senate", "chamber")
    click(button(chamber, "vote-attendance"))
    assert not [word for word in SECRET_WORDS if word in in_view(roster.window)]
    click(button(chamber, "roster-all-absent"))
    roster.keys("sul", Key.Key_Return, Key.Key_Space, "bru", Key.Key_Return, Key.Key_Space)
    assert set(roster.sitting.game.present) == {"sulla", "brutus"}
    table = chamber.attendance.table
    click(table.viewport(), table.visualRect(table.index_of(("brutus", Column.PRESENT))).topLeft() + QPoint(12, 12))
    click(button(chamber, "roster-done"))
    assert chamber.in_hand.present.text() == "Present: 1 of 11"


def test_an_unclear_cast_list_asks_for_its_columns_and_comes_in_once(sit, qtbot):
    roster = Roster(sit(), everything=False)
    text = "Q1\tQ2\tBrief\nAnn Lee\tMago\tPoison the consul\n"
    click(button(roster.tab, "roster-cast"))
    for summary in ("New senators: 1.", "The list changes nothing."):
        (cast := roster.tab.cast).read(text)
        qtbot.waitUntil(cast.chooser.isVisible)
        assert [cast.chooser.table.item(2, n).text() for n in range(3)] == ["Ann Lee", "Mago", "•••"]
        cast.chooser.pickers[0].set_value("player")
        cast.chooser.pickers[1].set_value("senator")
        click(cast.chooser.confirm)
        qtbot.waitUntil(lambda summary=summary: roster.tab.cast.summary.text().startswith(summary))
        if cast.accept.isEnabled():
            click(cast.accept)
            click(button(roster.tab, "roster-cast"))
    assert (roster["mago"].player, len(roster.sitting.game.senators)) == ("Ann Lee", 13)


def test_a_cast_list_is_previewed_and_matched_by_name(sit, qtbot, tmp_path):
    roster = Roster(sit(), everything=False)
    before = roster.sitting.game
    rows = "Имя;Игрок;Партия;Должности;Провинция;Кошелёк\n"
    rows += "Катон;Иванова;Красные;цензор;;99\nВаррон;Пётр;Красные;;Апулия;30\n"
    (path := tmp_path / "cast.csv").write_text(rows, "cp1251")
    click(button(roster.tab, "roster-cast"))
    (cast := roster.tab.cast).read(path)
    qtbot.waitUntil(cast.accept.isEnabled)
    assert cast.summary.text().startswith("New senators: 1. Changed: 1.") and roster.sitting.game == before
    assert "Иванова" not in in_view(roster.window)
    click(cast.accept)
    game = roster.sitting.game
    assert (roster["cato"].player, roster["cato"].offices, len(game.senators)) == ("Иванова", ("censor",), 13)
    assert game.balances["варрон"] == 30 and game.provinces["apulia"].governor == "варрон"
    assert game.balances.get("cato") == before.balances.get("cato") and roster.new_entries() == 1
    roster.pick("name", "brutus")
    roster.paste(rows.replace(";", "\t"))
    qtbot.waitUntil((cast := roster.tab.cast).purses.isVisible)
    assert not cast.accept.isEnabled()
    click(cast.purses, QPoint(8, 8))
    click(cast.accept)
    assert roster.sitting.game.balances["cato"] == 99
    roster.paste("Sulla\tno\nNero\tyes\n")
    click(roster.tab.cast.accept)
    assert not roster["sulla"].present and roster["nero"].present and roster["brutus"].name.text == "Brutus"


def test_papers_are_for_the_chosen_or_for_all(roster, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "senate.desktop.printing.papers.show_paper", lambda *args, senators: asked.append((args[2], senators))
    )
    roster.pick("name", "cato", "sulla")
    click(button(roster.tab, "roster-print-briefs"))
    roster.keys(Key.Key_Escape)
    click(button(roster.tab, "roster-print-badges"))
    assert asked == [("briefs", ("cato", "sulla")), ("badges", ())]


def test_loyalty_is_typed_for_several_legions(sit):
    table = sit()
    page, entries = table.page("legions"), len(table.session.history.entries)
    click_row(page.table, "I")
    click_row(page.table, "III", CTRL)
    type_in(page.loyalty, "much", Key.Key_Return)
    assert "whole number" in notices(table.window) and page.loyalty.text() == "much"
    for _ in range(2):
        type_in(page.loyalty, "−2", Key.Key_Return)
    assert [table.game.units[key].loyalty for key in ("I", "III")] == [-2, -2]
    assert len(table.session.history.entries) == entries + 1


def test_offices_begin_alike_however_the_scenario_spelled_them():
    game = load_scenario().state
    cato = replace(game.senators["cato"], offices=("consul", "Трибун", "авгур", "Pontifex Maximus"))
    game = replace(game, senators={**game.senators, "cato": cato})
    assert text_of(game, words_for("ru"), "cato", Column.OFFICES) == "Консул, Трибун, Авгур, Pontifex Maximus"
