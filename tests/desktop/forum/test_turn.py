import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.desktop import button, click, notices, settle
from tests.support.forum_boards import GAMES
from tests.support.forum_threads import CARTHAGE, FOUNDINGS, GAUL, ROME, new_game, page, second_turn


@pytest.fixture
def host(referee, tmp_path):
    """Opens a game on its second turn, or its first if `founded` is false, and pastes posts into it."""

    def opened(game, posts, founded=True):
        with new_game(tmp_path / "game.senate", game) as session:
            if founded:
                second_turn(session)
        table = referee(path=tmp_path / "game.senate").table
        if posts:
            QApplication.clipboard().setText(page(posts))
            click(button(table, "forum-paste"))
        return table, table.show_page("turn")

    return opened


def pick(picker, key):
    picker.set_value(key)
    picker.activated.emit(picker.currentIndex())
    settle()


def test_a_turn_from_paste_to_posted_map(host, qtbot):
    posts = {800157: f">>{ROME}\n3 на восток", 800257: "ролл в Египет", 800357: f">>{GAUL}\nexpand in Narnia"}
    table, turn = host("gdp", posts)
    assert turn.table.selected() == [800257]
    click(table.header.resolve)
    assert table.console.state.turn == 2

    pick(turn.card.author, "карфаген")
    QTest.keyClick(turn.table, Qt.Key.Key_Return)
    settle()
    assert turn.table.selected() == [800357]
    click(button(turn, "forum-add-order"))
    turn.editor.fields.editors["toward"].set_value("greece")
    assert "Gaul takes" in turn.editor.outcome.text()
    click(turn.editor.save)

    turn.jump("post", "800157")
    click(turn.panel.brush)
    click(turn.panel.map, turn.panel.map.position_of("A5"))
    assert len(turn.panel.map.chosen) == 4

    click(table.header.resolve)
    world, results = table.console.state, table.show_page("results")
    assert (world.turn, world.owners["A5"], world.owners["E8"], world.owners["H8"]) == (3, "рим", "gaul", "карфаген")
    qtbot.waitUntil(lambda: results.png.startswith(b"\x89PNG"), timeout=20_000)
    click(button(results, "forum-copy-text"))
    assert "10 roll (>>800157) − 4 land" in QApplication.clipboard().text()

    click(button(results, "forum-take-back"))
    assert turn.isVisible() and table.console.state.turn == 2 and len(turn.table.keys()) == 3


def test_going_to_a_threads_post_is_not_taken_for_handing_the_laptop_over(host):
    table, turn = host("gdp", {800157: f">>{ROME}\n3 на восток"})
    assert turn.table.selected() == [800157]
    assert [notice.message.tone for notice in table.window().notices.notices] == ["info"], notices(table.window())


def test_a_refused_order_can_be_allowed(host):
    table, turn = host("gdp", {800157: f">>{CARTHAGE}\nберу Z1"})
    click(turn.card.allow)
    click(table.header.resolve)
    assert table.console.state.owners["Z1"] == "карфаген"


def test_a_refused_order_is_left_out_and_its_roll_kept(host):
    table, turn = host("gdp", {800157: f">>{CARTHAGE}\nберу Z1"})
    click(turn.card.accept)
    click(table.header.resolve)
    assert (table.console.state.saved("карфаген"), "Z1" in table.console.state.owners) == (10, False)


@pytest.mark.parametrize("game", GAMES)
def test_every_page_opens_in_both_languages(host, game):
    table, _ = host(game, {800157: f">>{ROME}\nрасширение"})
    for language, title in (("ru", "Ход 2"), ("en", "Turn 2")):
        table.console.ui.set_language(language)
        assert all(table.show_page(spec.key).isVisible() for spec in table.workspace.pages)
        assert table.header.turn.text() == title


def test_an_unclear_founding_is_completed_in_a_form(host):
    table, turn = host("gdp", {800157: "Парфия, розовый"})
    click(button(turn, "forum-complete"))
    turn.editor.fields.editors["start"].set_value("E3")
    click(turn.editor.save)
    click(table.header.resolve)
    assert table.console.state.name(table.console.state.owners["E3"]) == "Парфия"


def test_a_refused_founding_is_mended_from_the_keyboard(host):
    table, turn = host("gdp", {800157: "Парфия, белый, E3. Расширение"})
    QTest.keyClick(turn.table, Qt.Key.Key_F2)
    for typed in ("Parthia", "pink"):
        settle()
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        QTest.keyClicks(QApplication.focusWidget(), typed)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    click(table.header.resolve)
    assert len(table.console.state.holdings["parthia"]) == 11


def test_the_dice_are_thrown_and_seen_before_the_turn_ends(host):
    table, _ = host("missiles", FOUNDINGS, founded=False)
    assert table.header.resolve.text() == "Throw the dice"
    click(table.header.resolve)
    assert (table.console.state.turn, len(table.console.state.throws)) == (1, 3)
    click(table.header.resolve)
    assert table.console.state.turn == 2


def test_the_host_paints_and_changes_a_setting(host):
    table, _ = host("hegemony", {})
    land = table.show_page("map")
    pick(land.paint_as, "gaul")
    click(land.panel.map, land.panel.map.position_of("C3"))
    rules = table.show_page("settings").rules
    settle()
    rules.editors["roll_double"].set_value(33)
    click(rules.apply)
    states = table.show_page("states")
    assert (table.console.state.owners["C3"], table.console.state.rulings.roll_double) == ("gaul", 33)
    assert states.states.keys()[0] == "gaul"


def test_a_long_text_is_copied_a_post_at_a_time(host):
    table, _ = host("gdp", {800000 + number: "ролл в Египет" for number in range(50)})
    table.show_page("results")._host.resolve(insist=True)
    results, copied = table.show_page("results"), []
    while results.copy.text().startswith(f"Copy part {len(copied) + 1} "):
        click(results.copy)
        copied.append(QApplication.clipboard().text())
    assert len(copied) == 2 and max(map(len, copied)) <= 2000
    assert "".join(copied).count("Whose post is this?") == 50
    pick(results.limit, 15_000)
    assert results.copy.text() == "Copy the text"
