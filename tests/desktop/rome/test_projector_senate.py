import pytest
from PySide6.QtCore import Qt

from senate.desktop.rome.projector import question
from senate.desktop.rome.projector.paragraphs import fitting_pixels
from senate.desktop.rome.projector.window import projector_of
from senate.outside_undo import floor, uptime
from senate.rome.wares import ware_aedile_price
from tests.desktop.rome.test_projector import project
from tests.support.battles import CISALPINA, TO_THE_FIELD
from tests.support.desktop import click, press, settle
from tests.support.full_hall import ELECTION, FULL_HALL, LONG_MOTION, MOTION, NAMES, SECRET_WORDS, SECRETS, TREASURY
from tests.support.painted_maps import Eye

PEACE, WAR = "motion id=peace text=Peace by=cato", "motion id=war text=War majority=two_thirds"
ROUT = "result province=cisalpina winner=attacker attacker_left=8 defender_left=0"


@pytest.fixture
def read(monkeypatch):
    """All that is painted on the projector once it has caught up with the game."""
    eye = Eye(monkeypatch)

    def painted(table):
        projector = projector_of(table.console)
        projector._feed()
        projector.display._tick()
        settle()
        eye.look(projector.display)
        return " | ".join(line for line in eye.lines if line.replace("\n", "").isprintable())

    yield painted
    eye.forget()


def headline(table):
    projector = projector_of(table.console)
    projector._feed()
    herald = projector.display.herald
    assert herald.isVisible() == (herald.current is not None)
    return herald.current and " ".join(map(table.window.ui.words.say, (herald.current.title, *herald.current.lines)))


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_a_crowded_senate_is_painted_whole_and_large(read, sit, size):
    table = sit(*FULL_HALL, LONG_MOTION, language="ru")
    display = project(table, size)
    floor.start_speech(table.session, 90, "cicero")
    painted = read(table)
    assert MOTION.strip() in painted and "7 голосов «за» из 12" in painted and "Квота легионов | 3" in painted
    assert f"Предлагает {NAMES['scipio']}" in painted and f"Говорит {NAMES['cicero']}" in painted
    assert all(name in painted for name in NAMES.values()) and "…" not in painted
    assert len(display.magistrates.roll.cells) == 10 and display.magistrates.roll.pixels >= 20
    panel = display.question
    room = panel.height() / panel.unit - question.HEADING_HEIGHT - question.NOTE_HEIGHT - 4
    assert fitting_pixels(MOTION, panel.width() / panel.unit - 32, room, question.LARGEST_MOTION) >= 26
    assert (display.width(), display.height()) == size

    table.play("close question=m1 for=8 against=3 abstain=1")
    assert "1 | Воздержались | 3 | Против | 8 | За | Принято" in read(table)
    table.play(ELECTION, "close question=e1 votes=cato:9,sulla:7,marius:3")
    painted = read(table)
    assert f"{NAMES['cato']} | 9 | {NAMES['sulla']} | 7 | {NAMES['marius']} | 3" in painted and "…" not in painted


def test_the_stage_follows_the_chair_and_the_map_stays_reachable(read, sit):
    table = sit(*TO_THE_FIELD)
    display, to_map = project(table), table.window.table.header.hall_map
    assert "Legion quota" not in read(table) and not to_map.isVisible()
    table.play(PEACE, WAR)
    assert "War | To pass: two thirds" in read(table) and not display.map.isVisible()
    click(to_map)
    floor.start_speech(table.session, 30)
    assert "War" not in read(table) and display.map.isVisible() and display.rostrum.isVisible()
    floor.pick_question(table.session, "peace")
    assert "Moved by Cato | Peace" in read(table) and not to_map.isChecked()
    table.play("close question=peace outcome=failed")
    assert "Peace | Rejected | by a show of hands" in read(table)
    display.stage.result_timer.start(0)
    assert "War" in read(table)
    display.activateWindow()
    settle()
    press(display, Qt.Key.Key_M)
    assert display.map.isVisible() and to_map.isChecked()
    table.play("withdraw question=war")
    assert "Legion quota" not in read(table) and not to_map.isVisible()


def test_a_new_question_comes_before_the_pick_and_a_speech_ends_with_its_phase(read, sit, monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(uptime, "seconds", lambda: now[0])
    table = sit(PEACE, WAR)
    display = project(table)
    floor.pick_question(table.session, "peace")
    floor.start_speech(table.session, 60, "cato")
    table.play(ELECTION)
    assert floor.question_in_hand(table.session) == "e1"
    table.play("withdraw question=e1")
    assert floor.question_in_hand(table.session) == "peace"
    now[0] += 75
    assert "−0:15 | Cato has the floor" in read(table) and display.rostrum.overdue
    table.play("next")
    assert "has the floor" not in read(table)


def test_no_secret_is_painted_and_the_treasury_only_while_published(read, sit):
    table = sit(*SECRETS)
    display = project(table)
    seen = read(table)
    table.play("proclaim text=Omen override=a-favour", "rebel commander=scipio override=a-favour")
    for expected in ("Omen", "Scipio rises"):
        seen += read(table)
        assert expected in seen
        display.herald.move_on()
    display.stage.switch()
    seen += read(table) + repr(display.view)
    assert "Reward Cato" in seen and [word for word in (*SECRET_WORDS, str(TREASURY)) if word in seen] == []
    display.stage.switch()
    page = table.page("settings")
    page.jump("breaks", "")
    settle()
    page.hall.publish_treasury.click()
    assert f"Treasury | {table.game.balances['state']}" in read(table) and str(TREASURY) in read(table)
    assert not any(word in read(table) for word in SECRET_WORDS)
    page.hall.publish_treasury.click()
    assert str(TREASURY) not in read(table)


def test_a_headline_is_shown_once_when_it_happens(sit):
    table = sit("proclaim text=Old")
    herald = project(table).herald
    assert headline(table) is None
    table.session.undo()
    table.session.redo()
    assert headline(table) is None
    table.play("proclaim text=First", "proclaim text=Second")
    assert headline(table) == "Proclamation First" and herald.geometry() == herald.parent().rect()
    table.play("approve legions=1")
    assert headline(table) == "Proclamation First"
    herald.timer.timeout.emit()
    assert headline(table) == "Proclamation Second"
    table.session.undo()
    for step in (table.session.undo, table.session.undo, table.session.redo, table.session.redo):
        step()
        assert headline(table) is None
    table.play("set_unit unit=I name=Victrix", "loyalty unit=I change=9 reason=x", "rebel commander=scipio override=x")
    assert headline(table) == "Rebellion! Scipio rises against the Senate. With him marches legion Victrix."


def test_a_great_battle_waits_for_the_lots_and_a_skirmish_is_no_headline(read, sit):
    table = sit(
        "set_unit unit=g1 name=Boars", "set_unit unit=g2 name=Wolves", *CISALPINA, "move units=III path=liguria"
    )
    display = project(table)
    table.play(ROUT, "lot unit=g1 outcome=disbanded")
    assert headline(table) is None and "Boars" in read(table)
    table.console.keep_suspense(60_000)
    table.play("lot unit=g2 outcome=disbanded")
    assert headline(table) is None and "g2" in display.view.game.units
    table.console.end_suspense()
    told = headline(table)
    assert told.startswith("A great battle: Cisalpin") and "Victory: Rome (Scipio) Defeat: Gauls" in told
    assert told.endswith("Units lost: Boars, Wolves")
    display.herald.move_on()
    table.session.undo()
    table.play("lot unit=g2 outcome=disbanded")
    assert headline(table) is None
    table.play("move units=VI path=africa", "result province=africa winner=defender attacker_left=0 defender_left=8")
    table.play("lot unit=VI outcome=disbanded")
    assert headline(table) is None


def test_wares_take_turns_among_the_prices_and_leave_them_legible(sit):
    table = sit(*FULL_HALL, "unlist ware=w2", *CISALPINA)
    display, shown, lengths = project(table), set(), set()
    for _ in table.game.wares:
        shown |= {(line.text.split()[0], line.figures) for line in display.side.lines if line.text}
        lengths.add(len(display.side.lines))
        display.wares_timer.timeout.emit()
    for ware in table.game.wares.values():
        assert ((ware.name.text.split()[0], (str(ware.price), str(ware_aedile_price(ware)))) in shown) == ware.listed
    assert len(lengths) == 1 and display.side.height() / lengths.pop() >= 27


def test_the_hall_reads_what_a_motion_does_but_no_private_item_or_reason(read, sit):
    items = (
        "price item=road amount=77",
        "grant amount=9 senators=cato reason=hush",
        "set_balance account=cato amount=7531",
    )
    table = sit("motion id=m text=Roads " + " ".join(f'item="{item}"' for item in items))
    project(table)
    for label in ("If it passes: ", "Enacted: "):
        painted = read(table)
        (effects,) = (line for line in painted.split(" | ") if line.startswith(label))
        assert "77" in effects and effects.endswith("Cato: 9.") and "hush" not in painted and "75" not in painted
        table.play("close question=m outcome=passed" if "If" in label else "note text=after")
