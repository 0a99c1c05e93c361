"""Every figure that the host sees or posts is the log's."""

import re
from collections import Counter, defaultdict
from threading import get_ident

import pytest
from openpyxl import load_workbook
from PIL import ImageDraw
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from senate.exports.files import export_game
from senate.forum.facts import CellsTaken, Points, Rolled
from senate.kernel.ledger import BANK
from senate.language import words_for
from senate.reports.forum.legend import legend
from tests.support.desktop import button, click, override, settle
from tests.support.forum_threads import CARTHAGE, GAUL, ROME, new_game, page, second_turn

POSTS = {800155: f">>{ROME}\n2 на восток", 800257: f">>{CARTHAGE}\nролл, 3 на юг", 800351: f">>{GAUL}\nroll, save"}
NAMES = {"рим": "Рим", "карфаген": "Карфаген", "gaul": "Gaul"}


@pytest.fixture
def opened(referee, tmp_path):
    def with_posts(game):
        with new_game(tmp_path / "game.senate", game) as session:
            second_turn(session).take_in(page(POSTS))
        return referee(path=tmp_path / "game.senate")

    return with_posts


def shown(table):
    model = table.model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def logged(session, kind):
    return [fact for act in session.history.now.acts() for fact in act.facts if isinstance(fact, kind)]


def cells_and_points(session):
    """Added up from the log's facts, by the realm's name."""
    cells, points = Counter(), Counter()
    for fact in logged(session, CellsTaken):
        cells[NAMES[fact.state]] += len(fact.cells)
    for fact in logged(session, Points):
        points[NAMES[fact.state]] += fact.amount * ((fact.source == BANK) - (fact.target == BANK))
    return cells, points


@pytest.mark.parametrize("game", ["gdp", "hegemony", "missiles"])
def test_the_queue_the_states_the_posted_text_the_legend_and_the_workbook(opened, game, monkeypatch, tmp_path):
    table = opened(game).table
    session, turn = table.console.session, table.show_page("turn")
    if game == "missiles":
        assert {row[3] for row in shown(turn.table)} == {""}
        click(table.header.resolve)
    queue, before = shown(turn.table), cells_and_points(session)[0]
    click(table.header.resolve)
    cells, points = cells_and_points(session)
    rolls = [roll for roll in logged(session, Rolled) if roll.post in POSTS]
    assert [(row[0], row[1], row[3].partition("+")[0]) for row in queue] == [
        (str(roll.post), NAMES[roll.state], str(roll.points)) for roll in rolls
    ]
    assert [re.match(r"\d+", row[4])[0] for row in queue[:2]] == [
        str(cells[n] - before[n]) for n in ("Рим", "Карфаген")
    ]
    assert table.header.turn.text() == "Turn 3"

    text = table.show_page("results").text.toPlainText()
    for roll in rolls:
        name = NAMES[roll.state]
        line = re.search(f"^{name}: .*", text, re.MULTILINE)[0]
        assert f"{roll.points} roll (>>{roll.post}" in line
        assert re.findall(r"\d+", line)[-2:] == [str(before[name]), str(cells[name])]
        assert f"{name} — {cells[name]} cell" in text

    states = shown(table.show_page("states").states)
    expected = {name: (cells[name], points[name]) for name in NAMES.values()}
    assert {row[0]: (int(row[1]), int(row[3]) + int(row[4])) for row in states} == expected

    export_game(session, tmp_path / "game.xlsx", words_for("en"))
    rows = list(load_workbook(tmp_path / "game.xlsx").worksheets[0].values)[1:]
    assert {row[0]: (row[1], row[4] + row[5]) for row in rows} == expected

    # The results page may still be drawing its own map on another thread.
    by_thread = defaultdict(list)
    written = by_thread[get_ident()]
    monkeypatch.setattr(ImageDraw.ImageDraw, "text", lambda _, at, text, *a, **k: by_thread[get_ident()].append(text))
    legend(session.state, words_for("en"), (), {})
    for name, _, _, _, saved, bonus, *_ in states:
        figures = [int(figure) for figure in re.findall(r"\d+", written[written.index(name) + 1])]
        assert figures[: 2 + (saved != "0")] == [cells[name], int(bonus), *([int(saved)] if saved != "0" else [])]


def test_the_map_page_shows_the_owners_in_the_log(opened):
    table = opened("gdp").table
    click(table.header.resolve)
    session, chart = table.console.session, table.show_page("map").panel.map
    settle()
    picture = chart.grab().toImage()
    for fact in logged(session, CellsTaken)[-2:]:
        spot = chart.position_of(fact.cells[-1])
        around = (picture.pixelColor(int(spot.x()) + dx, int(spot.y()) + dy).name() for dx in (-9, 9) for dy in (-9, 9))
        assert session.state.realms[fact.state].colour in around


def test_other_dice_after_a_turn_is_taken_back_need_a_typed_reason(opened):
    window = opened("missiles")
    table, session = window.table, window.table.console.session
    click(table.header.resolve)
    click(table.header.resolve)
    seen = logged(session, Rolled)[-3].shown
    click(button(table.show_page("results"), "forum-take-back"))
    turn = table.show_page("turn")
    turn.jump("post", "800155")
    QTest.keyClicks(turn.card.dice, "55" if seen == "6+6" else "66")
    click(table.header.resolve)
    assert session.state.turn == 2 and seen in shown(turn.table)[0][4]
    click(turn.card.allow)
    override(window, "thrown on the board")
    click(table.header.resolve)
    click(table.header.resolve)
    reasons = [act.order.override for act in session.history.now.acts() if getattr(act.order, "post", 0) == 800155]
    assert session.state.turn == 3 and reasons[0] == "thrown on the board"


def test_keys_act_on_no_post_once_the_queue_is_empty(opened):
    table = opened("gdp").table
    turn = table.show_page("turn")
    click(table.header.resolve)
    table.show_page("turn")
    turn.card.leave_out()
    assert not turn.table.keys() and not turn.card.isVisible()
    assert not turn._host.inbox.verdicts


def test_talk_that_is_hidden_again_is_not_acted_on(opened):
    table = opened("gdp").table
    turn = table.show_page("turn")
    QApplication.clipboard().setText(page({800400: "бамп"}))
    click(button(turn, "forum-paste"))
    turn.jump("post", "800400")
    QTest.keyClick(turn.table, Qt.Key.Key_Delete)
    assert set(turn._host.inbox.verdicts) <= set(POSTS)


def test_realms_are_offered_as_a_dictionary_lists_them(opened):
    table = opened("gdp").table
    table.console.run(table.console.session.parse('found name=Ёлкино colour=pink start=E3 post=800999 override="x"'))
    assert list(table.show_page("turn").card.author.options.values()) == ["Gaul", "Ёлкино", "Карфаген", "Рим"]
