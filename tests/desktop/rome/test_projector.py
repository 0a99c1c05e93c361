import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from senate.desktop.console import Console
from senate.desktop.rome.projector.lettering import NAME_PIXELS
from senate.desktop.rome.projector.window import other_screen, projector_of
from senate.outside_undo import clock
from senate.outside_undo.publicity import publish_loyalty
from senate.session import Session
from senate.views.public import public_view
from tests.support.battles import CAMPAIGN, TWO_BATTLES
from tests.support.desktop import click, press, settle

SECRETS = (
    'loyalty unit=I change=7 reason="bribed with oysters"',
    'note text="Brutus has a dagger"',
    'transfer from=state to=cato amount=7777 reason="hush money"',
)


def project(table, size=(1024, 768)):
    click(table.window.table.header.projector)
    display = projector_of(table.console).display
    display.showNormal()
    display.resize(*size)
    settle()
    return display


def text_on(display):
    return " ".join(" ".join((line.text, *line.figures)) for line in (*display.side.lines, *display.news.lines))


def test_it_shows_phase_clock_prices_battles_and_news_as_they_change(sit, qtbot):
    table = sit(*TWO_BATTLES)
    display = project(table)
    assert (display.masthead.cycle, display.masthead.dial) == ("Cycle 1", "10:00")
    assert "Africa 4 : 8" in text_on(display) and "Road 9 6" in text_on(display)
    table.play("price item=road amount=30")
    clock.add_time(table.session, 60)
    qtbot.waitUntil(lambda: display.masthead.dial == "11:00")
    assert "Road 30 20" in text_on(display) and "30" in display.news.lines[0].text
    table.window.ui.set_language("ru")
    assert "Африка" in text_on(display)


def test_secrets_change_not_one_pixel(sit):
    built = "build what=fort province=umbria by=cato override="
    plain = sit(*TWO_BATTLES, built + "one")
    secretive = sit(*SECRETS, *TWO_BATTLES, built + '"a favour in return"')
    one, other = project(plain), project(secretive)
    secretive.console.run(secretive.session.parse("next"))
    assert secretive.window.notices.notices
    for display in (one, other):
        display.leave.hide()
    settle()
    assert one.grab().toImage() == other.grab().toImage()
    assert not any(word in repr(other.view) for word in ("oysters", "dagger", "7777", "hush", "favour"))
    assert other.map.game.units["I"].loyalty == 0


def test_the_display_holds_no_way_to_the_game(sit):
    display = project(sit())
    held = [value for part in (display, *display.findChildren(object)) for value in vars(part).values()]
    assert display.parent() is None and not any(isinstance(value, Console | Session) for value in held)


def test_loyalty_shows_only_while_published(sit, qtbot):
    table = sit(*SECRETS)
    display = project(table)
    assert "+7" not in text_on(display)
    publish_loyalty(table.session, True)
    qtbot.waitUntil(lambda: "+7" in text_on(display))
    assert "oysters" not in text_on(display)
    publish_loyalty(table.session, False)
    qtbot.waitUntil(lambda: "+7" not in text_on(display))


@pytest.mark.parametrize("way", ["escape", "button", "toggle", "game"])
def test_it_is_easy_to_leave_and_closes_with_the_game(sit, qtbot, way):
    table = sit()
    console = table.console
    click(table.window.table.header.projector)
    display = projector_of(console).display
    assert display.isFullScreen()
    ways = {
        "escape": lambda: QTest.keyClick(display, Qt.Key.Key_Escape),
        "button": display.leave.click,
        "toggle": table.window.table.header.projector.click,
        "game": table.window.show_start,
    }
    with qtbot.waitSignal(display.closed):
        ways[way]()
    assert projector_of(console) is None


def in_sight(display):
    chart = display.map
    return {key for key in chart.game.provinces if chart.rect().contains(chart.position_of(key).toPoint())}


def test_the_map_follows_play_until_it_is_moved(sit, qtbot):
    table = sit()
    display = project(table)
    assert {"roma", "cisalpina", "africa"} <= in_sight(display) and not {"syria", "lusitania"} & in_sight(display)
    table.play("next", "next", "next", "move units=s1 path=cilicia")
    qtbot.waitUntil(lambda: "syria" in in_sight(display))
    display.map.zoom_by(3)
    zoomed = display.map.view
    table.play("next")
    qtbot.waitUntil(lambda: display.view.game.cycle == 2)
    assert display.map.view == zoomed


def test_home_switches_between_the_whole_map_and_the_play(sit):
    display = project(sit())
    display.activateWindow()
    settle()
    close = in_sight(display)
    press(display, Qt.Key.Key_Home)
    assert in_sight(display) == set(display.view.game.provinces) != close
    press(display, Qt.Key.Key_Home)
    assert in_sight(display) == close


@pytest.mark.parametrize("language", ["en", "ru"])
def test_battles_and_legions_keep_their_names_in_large_letters(sit, language):
    table = sit(*CAMPAIGN, language=language)
    chart = project(table).map
    assert NAME_PIXELS * chart.style_of_pieces.scale >= 20
    for _ in ("the play", "the whole map"):
        assert set(chart.named()[:2]) == {"africa", "celtica"}
        assert {legion.province for legion in table.game.legions.values()} <= set(chart.named())
        chart.switch_view()


def test_it_prefers_any_screen_but_the_consoles():
    assert other_screen(["laptop", "wall"], "laptop") == "wall"
    assert other_screen(["laptop"], "laptop") is None


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1920, 1080)])
def test_the_map_has_most_of_the_screen(sit, size):
    table = sit(*TWO_BATTLES)
    display = project(table, size)
    assert (display.width(), display.height()) == size and display.view == public_view(table.session)
    assert display.map.width() > size[0] * 0.65 and display.map.height() > size[1] * 0.6


def test_the_laptop_stays_awake_just_while_it_is_open(sit, monkeypatch):
    holds = []
    monkeypatch.setattr("senate.desktop.rome.projector.window.keep_awake", lambda: holds.append(1) or holds.pop)
    table = sit()
    assert not holds
    display = project(table)
    assert holds
    display.close()
    assert not holds
