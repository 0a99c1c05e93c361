import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from senate.desktop.rome.debrief.chart import ticks
from tests.support.battles import CAMPAIGN
from tests.support.desktop import click, settle


def test_the_key_reads_out_any_cycle(sit):
    views = sit(*CAMPAIGN).page("debrief").charts.views
    assert views["provinces"].readings()[0] == ("Rome", "14")
    assert views["loyalty"].readings() == [("Scipio", "1.3"), ("Marius", "−0.6")]
    for _ in range(2):
        QTest.keyClick(views["provinces"], Qt.Key.Key_Left)
    assert views["provinces"].readings()[0] == ("Rome", "12")


def test_a_game_that_has_not_begun_can_be_debriefed(sit):
    page = sit(language="ru").page("debrief")
    assert not page.grab().isNull() and page.charts.views["legions"].readings()[0] == ("Рим", "6")
    page.tabs.setCurrentWidget(page.replay)
    settle()
    assert page.replay.caption.text() == "Начало игры" and not page.replay.play.isEnabled()


def test_the_replay_runs_from_the_opening_to_the_present(sit, qtbot):
    table = sit(*CAMPAIGN[:6])
    page = table.page("debrief")
    page.tabs.setCurrentWidget(replay := page.replay)
    settle()
    assert replay.map.game == table.session.history.opening
    click(replay.forward)
    assert replay.map.game.provinces["etruria"].fort and "Etruria" in replay.caption.text()
    replay.pace.set_value("fast")
    click(replay.play)
    qtbot.waitUntil(lambda: not replay.playing)
    assert replay.map.game == table.game
    table.console.undo()
    assert replay.map.game == table.game


@pytest.mark.parametrize("values", [[0], [0, 0.4], [0, 15], [-4, 5], [0, 51], [0, 999], [-30, 0], [0, 10**9]])
def test_a_few_ticks_take_in_every_value(values):
    marks = ticks(values)
    assert marks[0] <= min(values) and max(values) <= marks[-1] and 2 <= len(marks) <= 7
