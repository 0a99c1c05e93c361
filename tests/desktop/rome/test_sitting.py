"""The Senate's votes, by real clicks and keys."""

from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from senate.outside_undo import agenda, floor
from senate.outside_undo.print_settings import Kind
from senate.reports import fairness
from senate.rome.nesting import Motion
from senate.views.senate_board import board_of
from tests.support.desktop import button, click, click_row, notices, override, settle, type_in
from tests.support.painted import painted_rows

ENTER = Qt.Key.Key_Return
SPECIAL = {"\n": ENTER, "\t": Qt.Key.Key_Tab, "\b": Qt.Key.Key_Backspace}
MOTION = 'motion id=m text=Legions item="approve legions=2"'
ELECTION = "election id=e office=consul seats=2 candidates=cato,brutus,sulla"


def keys(text):
    """To whatever has the focus."""
    for letter in text:
        if letter in SPECIAL:
            QTest.keyClick(QApplication.focusWidget(), SPECIAL[letter])
        else:
            event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(QApplication.focusWidget(), event)
        settle()


class Effort:
    """Counts the clicks and keys that it makes."""

    def __init__(self):
        self._made = Counter()

    def click(self, widget, at=None):
        self._made["clicks"] += 1
        click(widget, at)

    def keys(self, text):
        self._made["keys"] += len(text)
        keys(text)

    def spent(self):
        made, self._made = self._made, Counter()
        return made["clicks"], made["keys"]


def titles(chamber):
    return [chamber.agenda.list.item(place).text() for place in range(chamber.agenda.list.count())]


def choose(menu, text):
    (action,) = [action for action in menu.actions() if action.text() == text]
    click(menu, menu.actionGeometry(action).center())


def counting(table):
    chamber = table.tab("senate", "chamber")
    chamber.in_hand.focus_count()
    return chamber.in_hand.vote


def test_a_whole_sitting_by_counted_clicks(sit):
    table, hand = sit("appoint senator=gracchus office=tribune", "attend senators=crassus present=no"), Effort()
    page = table.page("senate")
    chamber, in_hand, put = page.chamber, page.chamber.in_hand, page.chamber.agenda.put_button
    assert not page.tabs.isTabVisible(page.tabs.indexOf(page.laws))
    hand.click(page.tabs.tabBar(), page.tabs.tabBar().tabRect(1).center())
    hand.click(chamber.agenda.quick)
    keys("Triumph\nGrain\nLand\nWar\n")
    assert hand.spent() == (2, 0)

    def last():
        return list(table.game.questions.values())[-1]

    hand.click(put)
    assert in_hand.present.text() == "Present: 11 of 12"
    assert in_hand.needs.text() == "Needs more for than against: 6 if all vote."
    hand.click(in_hand.vote.passed)
    assert (hand.spent(), last().text, last().outcome, last().tally.counted) == ((2, 0), "Triumph", "passed", False)

    hand.click(put)
    hand.keys("4 7\n")
    assert (hand.spent(), last().outcome, last().tally.in_favour, last().tally.against) == ((1, 4), "failed", 4, 7)
    assert (in_hand.title.text(), in_hand.needs.text()) == ("Grain", "Failed (4 for, 7 against)")

    hand.keys("\n")
    hand.click(in_hand.vote.roll_button)
    hand.keys("11111122231\n")
    tally = last().tally
    assert (hand.spent(), len(tally.ayes), len(tally.noes), len(tally.abstaining)) == ((1, 13), 7, 3, 1)
    assert {*tally.ayes, *tally.noes, *tally.abstaining} == set(table.game.present)

    hand.click(put)
    hand.click(in_hand.veto)
    hand.click(in_hand.menu, in_hand.menu.actionGeometry(in_hand.menu.actions()[0]).center())
    assert (hand.spent(), last().outcome, last().vetoed_by) == ((3, 0), "vetoed", "gracchus")

    table.window.activateWindow()
    hand.click(chamber.agenda.motion)
    keys("Legions")
    hand.click(button(chamber.form, "agenda-effect-approve"))
    keys("2")
    hand.click(chamber.form.put)
    assert table.game.quota == 0
    hand.click(in_hand.vote.passed)
    assert (hand.spent(), table.game.quota) == ((4, 0), 2) and "legions: 2" in chamber.decrees.text()

    hand.click(chamber.agenda.election)
    hand.click(button(chamber.form, "consul"))
    for name in ("Cato", "Brutus", "Sulla"):
        type_in(QApplication.focusWidget(), name, ENTER)
    hand.click(chamber.form.put)
    hand.keys("9\n5\n5\n")
    assert in_hand.vote.verdict.text() == "Tied for the last seat: Brutus, Sulla."
    hand.click(in_hand.vote.run_off)
    assert in_hand.title.text() == "Run-off: consul, 1 seat"
    hand.click(in_hand.vote.elect["sulla"])
    assert (hand.spent(), set(table.game.holders("consul"))) == ((5, 6), {"cato", "sulla"})

    hand.click(chamber.proclamation)
    keys("The omens are good\n")
    assert table.session.history.entries[-1].acts[0].order.text == "The omens are good"
    assert (hand.spent(), chamber.proclamation.text(), titles(chamber)) == ((1, 0), "", [])

    laws = table.tab("senate", "laws")
    assert [row[2] for row in painted_rows(laws.table)][:4] == [
        "Sulla is elected",
        "Cato is elected",
        "law in force",
        "vetoed by Gracchus",
    ]
    click(laws.only_laws, QPoint(8, laws.only_laws.height() // 2))
    click_row(laws.table, laws.table.keys()[-1])
    click(laws.repeal)
    in_force = [one.text for one in table.game.questions.values() if one.is_law]
    assert [row[1] for row in painted_rows(laws.table)] == in_force[::-1] == ["Legions", "Land"]


def test_the_agenda_is_edited_outside_undo_and_outlives_a_restart(sit):
    table = sit(language="ru")
    chamber = table.tab("senate", "chamber")
    for text in ("Хлеб", "Земля", 'Храм "Мира" & <b>игры'):
        type_in(chamber.agenda.quick, text, ENTER)
    click(button(chamber, "agenda-down"))
    click(button(chamber, "agenda-remove"))
    assert titles(chamber) == ["Земля", 'Храм "Мира" & <b>игры']
    click(button(table.window, "agenda-restore"))
    click(button(chamber, "agenda-up"))
    click(button(chamber, "agenda-edit"))
    click(button(chamber.form, "agenda-effect-grant"))
    keys("7")
    table.restart()
    chamber = table.page("senate").chamber
    click(chamber.form.keep)
    assert (titles(chamber), list(table.session.history.entries)) == (["Земля", "Хлеб", 'Храм "Мира" & <b>игры'], [])
    assert [len(item.items) for item in agenda.waiting(table.session).values()] == [0, 1, 0]
    click(chamber.agenda.put_button)
    assert "12 × 7 = 84" in chamber.in_hand.vote.forecast.details.text() and "Хлеб" not in titles(chamber)
    table.console.undo()
    assert titles(chamber)[1] == "Хлеб" and chamber.in_hand.vote is None


def test_a_roll_call_steps_back_adds_to_a_count_and_outlives_a_restart_and_an_undo(sit):
    table = sit(MOTION, "attend senators=brutus present=no", language="ru")
    vote = counting(table)
    keys("3")
    click(vote.roll_button)
    keys("+2ж1\b\b- ")
    calls = {"gracchus": "for", "cato": "against", "crassus": "none"}
    assert vote.roll.calls == calls
    called = vote.roll.name.text()
    table.restart()
    page = table.page("senate")
    vote, bar = page.chamber.in_hand.vote, page.tabs.tabBar()
    assert (vote.roll.calls, vote.roll.name.text(), vote.roll.hasFocus()) == (calls, called, True)
    for tab in (0, 1):
        click(bar, bar.tabRect(tab).center())
    keys("1")
    assert len(vote.roll.calls) == 4
    keys("\b")
    keys("\n")
    assert table.game.questions["m"].outcome == "open"
    click_row(vote.roll.table, "crassus")
    keys("0")
    click(vote.record)
    tally = table.game.questions["m"].tally
    assert (tally.in_favour, tally.ayes, tally.noes, tally.abstaining) == (4, ("gracchus",), ("cato",), ("crassus",))
    table.console.undo()
    assert len(counting(table).roll.calls) == 3


@pytest.mark.parametrize(
    ("orders", "typed", "cause"),
    [
        ([MOTION], "10\t5", "15"),
        (["ruling name=quorum value=13", MOTION], "7 2", "quorum"),
        (['motion id=m text=Command item="assign units=I commander=cato"'], "7\n2", "consul"),
    ],
)
def test_a_refusal_names_its_cause_keeps_the_count_and_can_be_overridden(sit, orders, typed, cause):
    table = sit(*orders)
    vote = counting(table)
    keys(f"{typed}\n")
    assert cause in notices(table.window) and cause in vote.verdict.text()
    assert [box.text() for box in vote.boxes.values()] == [*typed.split(), ""]
    override(table.window)
    assert table.game.questions["m"].tally.in_favour == int(typed.split()[0])


def test_a_voter_who_has_left_is_named_and_can_be_struck_out(sit):
    table = sit(MOTION)
    vote = counting(table)
    click(vote.roll_button)
    keys("11")
    table.play("attend senators=brutus present=no")
    click(vote.record)
    assert "Brutus" in notices(table.window)
    click_row(vote.roll.table, "brutus")
    keys(" ")
    click(vote.record)
    assert table.game.questions["m"].tally.ayes == ("cato",)


def test_a_motion_whose_legion_is_gone_can_pass_as_words(sit):
    table = sit('motion id=m text=Command item="assign units=I commander=marius"', "disband units=I")
    vote = counting(table)
    click(vote.passed)
    assert table.game.questions["m"].outcome == "open" and notices(table.window)
    click(vote.effects, QPoint(8, vote.effects.height() // 2))
    click(vote.passed)
    assert table.game.questions["m"].is_law


def test_an_undone_lot_falls_the_same_and_bars_a_run_off(sit):
    table = sit(ELECTION)
    vote = counting(table)
    keys("9\n\n\n")
    click(vote.lot)
    drawn = table.game.questions["e"].winners
    table.console.undo()
    vote = counting(table)
    click(vote.run_off)
    assert "already drawn" in notices(table.window)
    click(vote.lot)
    assert table.game.questions["e"].winners == drawn
    assert [(row.ok, row.replaces) for row in fairness.audit(table.session, "1")] == [(True, None)] * 2


def test_the_chair_picks_the_question_times_a_speaker_and_prints(sit, monkeypatch):
    printed = []
    monkeypatch.setattr(
        "senate.desktop.printing.papers.show_paper", lambda *given, **of: printed.append((given[2], of))
    )
    table = sit(MOTION, ELECTION)
    chamber = table.page("senate").chamber
    in_hand = chamber.in_hand
    QTest.keyClick(in_hand.questions, Qt.Key.Key_Up)
    assert floor.question_in_hand(table.session) == in_hand.vote.key == "m"
    type_in(chamber.speaker.senator, "Cato", ENTER)
    assert floor.current_speech(table.session).speaker == "cato" and chamber.speaker.left.text()
    click(chamber.speaker.stop)
    assert floor.current_speech(table.session) is None
    click(in_hand.papers)
    choose(in_hand.menu, table.window.ui.words("handout-ballots"))
    click(in_hand.withdraw)
    assert (table.game.questions["m"].outcome, in_hand.vote.key) == ("withdrawn", "e")
    click(table.tab("senate", "laws").minutes)
    assert printed == [(Kind.BALLOTS, {"question": "m"}), (Kind.MINUTES, {})]


def test_an_open_question_is_a_reminder_when_the_phase_ends(sit):
    table = sit(MOTION)
    click(table.window.table.header.next)
    assert "A question is still open" in notices(table.window) and table.game.phase == "senate"
    click(button(table.window.table.banner, "question"))
    assert table.page("senate").chamber.in_hand.vote.boxes["for"].hasFocus()


def test_the_quota_and_the_order_of_turns_stay_in_view_with_ten_offices(sit):
    table = sit(*(f"appoint senator=cato office=office{number}" for number in range(8)), language="ru")
    page = table.page("senate")
    assert len(page.sitting.offices) == 10 and page.height() <= page.parentWidget().height()
    for widget in (page.sitting.quota, page.sitting.first, page.sitting.enact):
        assert widget.visibleRegion().boundingRect() == widget.rect()


def test_a_motions_effect_is_picked_from_what_is_in_use_and_comes_into_view(sit):
    table = sit("party senators=cato,sulla name=Boni", language="ru")
    chamber = table.tab("senate", "chamber")
    chamber.agenda.wanted.emit(Motion(text="Дары"))
    settle()
    for field, choice in (("office", "консул"), ("party", "Boni")):
        button(chamber.form, "agenda-effect-grant").click()
        settle()
        amount = QApplication.focusWidget()
        assert amount.visibleRegion().boundingRect() == amount.rect()
        keys("5")
        editor = amount.parent().parent().editors[field]
        editor.input.actions()[0].trigger()
        choose(editor.findChild(QMenu), choice)
        table.window.activateWindow()
        settle()
    click(chamber.form.put)
    forecast = chamber.in_hand.vote.forecast.details.text()
    assert all(
        table.console.name("senator", key) in forecast for key in (*table.game.holders("consul"), "cato", "sulla")
    )


def test_a_repealed_law_does_not_pass_its_vote_off_as_the_vote_to_repeal(sit):
    table = sit(MOTION, "close question=m for=7 against=2", "repeal question=m")
    assert table.tab("senate", "chamber").in_hand.needs.text() == "Passed (7 for, 2 against), and later repealed"
    assert board_of(table.game, "m").counts == ()


def test_a_speech_outlives_a_restart_and_ends_with_its_question(sit):
    table = sit(MOTION)
    type_in(table.page("senate").chamber.speaker.senator, "Cato", ENTER)
    table.restart()
    chamber = table.page("senate").chamber
    assert chamber.speaker.senator.value() == "cato"
    click(chamber.in_hand.vote.passed)
    assert (table.game.questions["m"].outcome, floor.current_speech(table.session)) == ("passed", None)
