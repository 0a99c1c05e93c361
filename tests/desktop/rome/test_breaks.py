import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QToolButton

from senate.outside_undo import breaks, clock, uptime
from tests.desktop.rome.test_projector import project
from tests.support.desktop import click, notices, settle, type_in


@pytest.fixture
def now(monkeypatch):
    seconds = [1000.0]
    monkeypatch.setattr(uptime, "seconds", lambda: seconds[0])
    return seconds


def choose(table, title):
    timer = table.window.table.header.clock
    click(timer.take_break)
    menu = next(menu for menu in timer.findChildren(QMenu) if menu.isVisible())
    click(menu, menu.actionGeometry(next(one for one in menu.actions() if one.text() == title)).center())
    settle()


def test_a_break_has_its_own_clock_through_a_restart_while_the_phase_waits(sit, now):
    table = sit()
    click(table.window.table.header.clock.run)
    now[0] += 120
    choose(table, "Lunch · 45 min")
    now[0] += 600
    table.restart()
    header = table.window.table.header
    click(header.clock.more)
    assert (header.phase.text(), header.clock.dial.text()) == ("Lunch", "36:00")
    masthead = project(table).masthead
    assert (masthead.break_name, masthead.dial, masthead.waiting) == ("Lunch", "36:00", "Senate waits at 18:00")
    now[0] += 37 * 60
    header.clock._tick()
    assert "The break is over: Lunch" in notices(table.window)
    click(header.clock.resume)
    now[0] += 30
    header.clock._tick()
    assert (header.phase.text(), header.clock.dial.text()) == ("Senate", "17:30")
    assert header.clock.take_break.isVisible() and "break is over" not in notices(table.window)


def test_no_phases_clock_runs_in_a_break_whatever_is_entered_or_undone(sit, now):
    table = sit()
    header = table.window.table.header
    click(header.clock.run)
    header._end_phase()
    choose(table, "Free play · 20 min")
    now[0] += 300
    table.console.undo()
    assert clock.current_clock(table.session).remaining() == 20 * 60
    header._end_phase()
    now[0] += 300
    assert clock.current_clock(table.session).remaining() == 10 * 60
    click(header.clock.resume)
    assert clock.current_clock(table.session).running


def test_breaks_are_planned_in_the_settings_and_a_paused_clock_stays_paused(sit, now):
    table = sit(language="ru")
    choose(table, "Настроить перерывы…")
    plan = table.window.table.show_page("settings").hall.breaks
    assert plan.isVisible()
    click(plan.add)
    type_in(plan.rows[-1][0], "Пир & <b>игры</b>", Qt.Key.Key_Return)
    plan.rows[-1][1].setValue(25)
    click(next(one for one in plan.findChildren(QToolButton) if one.isVisible()))
    planned = [(one.name.text, one.minutes) for one in breaks.planned_breaks(table.session)]
    assert planned == [("Lunch", 45), ("Free play", 20), ("Пир & <b>игры</b>", 25)]
    choose(table, "Пир && <b>игры</b> · 25 мин")
    header = table.window.table.header
    assert (header.phase.text(), header.clock.dial.text()) == ("Пир & <b>игры</b>", "25:00")
    click(header.clock.resume)
    assert not clock.current_clock(table.session).running
