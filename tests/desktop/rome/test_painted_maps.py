import random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from senate.desktop.maps.link_signs import BARRIER, BRIDGE
from senate.kernel.atlas import Picture
from senate.outside_undo import clock
from senate.reports.maps.links import links_of
from senate.rome.battle.checkers import pieces
from senate.rome.prices import aedile_price
from senate.rome.state import Unit
from senate.views.public import public_view
from senate_printables.plane import midpoint
from tests.desktop.rome.test_projector import SECRETS, project
from tests.support.battles import CAMPAIGN
from tests.support.desktop import settle
from tests.support.painted_maps import Eye, gap, marks_of, unit_count


@pytest.fixture
def eye(monkeypatch):
    watching = Eye(monkeypatch)
    yield watching
    watching.forget()


def shuffled(game, seed):
    """Buildings anywhere, and more legions crowding Italy."""
    chance, homes = random.Random(seed), [key for key, land in game.provinces.items() if land.home]
    lands = {
        key: replace(land, level=chance.randrange(4), road=chance.random() < 0.4, fort=chance.random() < 0.4)
        for key, land in game.provinces.items()
    }
    legions = {f"L{number}": Unit("rome", chance.choice(homes)) for number in range(seed * 3)}
    return replace(game, provinces=lands, units=game.units | legions)


def read_by_nearest_name(stamps, game, words):
    """What someone in the hall would take each province to hold."""
    keys = {words.say(name): key for key, name in game.atlas.names.items()}
    names = {keys[stamp.reads[0]]: stamp for stamp in stamps if stamp.reads[0] in keys}
    read = {key: list(stamp.reads[1:]) for key, stamp in names.items()}
    for stamp in stamps:
        if stamp.reads[0] not in keys and not stamp.reads[0].isdigit():
            gaps = sorted((gap(stamp.box, name.box), key) for key, name in names.items())
            assert gaps[0][0] == 0 < gaps[1][0], (stamp, gaps[:2])
            read[gaps[0][1]] += stamp.reads
    return read


@pytest.mark.parametrize("language", ["en", "ru"])
def test_on_the_projector_every_mark_stands_by_its_own_name_and_is_as_logged(eye, sit, language):
    table = sit(*CAMPAIGN, language=language)
    display, words = project(table), table.window.ui.words
    chart, view = display.map, public_view(table.session)
    for seed, size in enumerate([(1024, 768), (1024, 768), (800, 600), (1280, 720), (1366, 768), (1920, 1080)]):
        game = shuffled(view.game, seed) if seed else table.game
        display.resize(*size)
        display.show_view(replace(view, game=game) if seed else view)
        settle()
        for _ in ("the play", "the whole map"):
            read = read_by_nearest_name(eye.look(chart), game, words)
            in_sight = {key for key in game.garrisons if chart.rect().contains(chart.position_of(key).toPoint())}
            assert in_sight <= read.keys()
            for key, shown in read.items():
                marks, units = marks_of(game, key), game.garrisons.get(key, ())
                counters = [text for text in shown[: len(shown) - len(marks)] if text != "battle"]
                assert tuple(shown[len(shown) - len(marks) :]) == marks and ("battle" in shown) == (key in game.battles)
                assert unit_count(counters) == len(units) and {c for c in counters if c[0] != "×"} <= set(units)
            chart.switch_view()


def test_the_projector_paints_the_logged_prices_checkers_and_clock_and_no_secret(eye, sit):
    table = sit(*SECRETS, *CAMPAIGN)
    clock.add_time(table.session, 125)
    display, game, words = project(table), table.game, table.window.ui.words
    stamps = eye.look(display)
    painted = " | ".join(line for line in eye.lines if line.isprintable())
    assert "12:05" in eye.lines and "Cycle 3" in eye.lines
    for item, price in game.prices.items():
        assert f"{aedile_price(game, item)} | {price} | {words(f'projector-item-{item}')[:5]}" in painted
    for key, battle in game.battles.items():
        assert "{} : {} | {}".format(*pieces(game, battle), words.say(game.province_name(key))) in painted
    everything = painted + " ".join(text for stamp in stamps for text in stamp.reads)
    assert not any(word in everything for word in ("oysters", "dagger", "7777", "hush", "arrears", "+7", "−3"))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_windows_map_paints_the_logged_marks_counters_and_lengths(eye, sit, language):
    table = sit(*SECRETS, *CAMPAIGN, "border province=creta other=aegyptus link=sea length=17", language=language)
    chart, game, words = table.page("map").map, table.game, table.window.ui.words
    chart.fit()
    stamps, keys = eye.look(chart), {words.say(name): key for key, name in game.atlas.names.items()}
    names = {keys[stamp.reads[0]]: stamp for stamp in stamps if stamp.reads[0] in keys}
    assert {key: stamp.reads[1:] for key, stamp in names.items()} == {key: marks_of(game, key) for key in keys.values()}
    others = [stamp for stamp in stamps if stamp not in names.values() and stamp.reads != ("battle",)]
    lengths = [int(stamp.reads[0]) for stamp in others if stamp.reads[0].isdigit()]
    assert lengths == [route.length for route in game.atlas.sea_routes] and 17 in lengths
    counted = dict.fromkeys(game.garrisons, 0)
    for stamp in (stamp for stamp in others if not stamp.reads[0].isdigit()):
        key = min(names, key=lambda key: gap(stamp.box, names[key].box))
        counted[key] += unit_count(stamp.reads)
        assert stamp.reads[0][0] == "×" or game.units[stamp.reads[0]].province == key
    assert counted == {key: len(units) for key, units in game.garrisons.items()}


def has_ink(chart, point, colour):
    image, at = chart.grab().toImage(), chart.to_screen(point).toPoint()
    around = (image.pixelColor(at.x() + dx, at.y() + dy) for dx in range(-4, 5) for dy in range(-4, 5))
    return any(sum(abs(a - b) for a, b in zip(seen.getRgb(), colour.getRgb(), strict=True)) < 40 for seen in around)


def test_a_closed_border_and_an_added_one_show_in_the_window_and_the_hall_with_their_key(sit, qtbot):
    table = sit()
    charts = table.page("map").map, project(table).map
    keyed = [chart.key()[1].width() for chart in charts]
    table.play("border province=umbria other=etruria link=none", "border province=sicilia other=achaia link=land")
    qtbot.waitUntil(lambda: charts[1].game.atlas == table.game.atlas)
    links = links_of(table.game.atlas)
    spots = ((links.crosses[0], BARRIER), (midpoint(links.bridges["achaia", "sicilia"]), BRIDGE))
    for chart, before in zip(charts, keyed, strict=True):
        chart.show_places(["umbria", "achaia", "sicilia"], 0.05)
        assert all(has_ink(chart, *spot) for spot in spots) and chart.key()[1].width() > before
    table.play("border province=umbria other=etruria link=land", "border province=sicilia other=achaia link=none")
    qtbot.waitUntil(lambda: charts[1].game.atlas == table.game.atlas)
    assert not any(has_ink(chart, *spot) for chart in charts for spot in spots)


def test_a_stored_picture_that_is_damaged_is_left_out_with_a_word_for_the_organiser_alone(eye, sit):
    table = sit()
    charts = table.page("map").map, project(table).map
    game = replace(table.game, atlas=replace(table.game.atlas, picture=Picture(b"\x89PNG\r\n", "png", (900, 600))))
    said = []
    for chart in charts:
        chart.show_game(game)
        assert eye.look(chart)
        said.append(any("without its picture. The picture is damaged" in line for line in eye.lines))
    assert said == [True, False]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("orders", [(), CAMPAIGN], ids=["the opening", "a campaign"])
def test_in_the_hall_a_name_lies_in_its_province_or_has_a_clear_line_to_it(eye, sit, language, orders):
    table = sit(*orders, language=language)
    display, words = project(table), table.window.ui.words
    chart, keys = display.map, {words.say(name): key for key, name in table.game.atlas.names.items()}
    for size in ((1024, 768), (1920, 1080)):
        display.resize(*size)
        settle()
        for _ in ("the play", "the whole map"):
            stamps = [stamp for stamp in eye.look(chart) if not stamp.reads[0].isdigit()]
            names, lines = {keys[one.reads[0]]: one.box for one in stamps if one.reads[0] in keys}, chart.leaders()
            assert "roma" in names and len(names) > 15
            for key, box in names.items():
                line = lines.get(key)
                assert chart.shapes.paths[key].contains(chart.to_map(line.p1() if line else box.center())), key
                if line:
                    assert box.adjusted(-1, -1, 1, 1).contains(line.p2()) and line.length() >= 4, key
                    assert not any(stamp.box.contains(line.p1()) for stamp in stamps), key
                    others = [other.adjusted(2, 2, -2, -2) for name, other in names.items() if name != key]
                    assert not any(other.contains(line.pointAt(n / 20)) for other in others for n in range(20)), key
                    if key not in table.game.garrisons:
                        crossed = (line.intersects(other)[0] for name, other in lines.items() if name != key)
                        assert line.IntersectionType.BoundedIntersection not in crossed, key
                    assert has_ink(chart, chart.to_map(line.p1()).toTuple(), chart.ui.theme.colour("ink")), key
            chart.switch_view()


def test_in_the_hall_only_troops_are_pointed_at_under_the_key_and_their_line_is_whole(sit, qtbot):
    display = project(sit())
    display.resize(1920, 1080)
    settle()
    chart = display.map
    _, key = chart.key()
    spot = QPointF(key.right() - 2, key.bottom() - 2)
    for province, has_troops in (("creta", False), ("aegyptus", True)):
        chart.pan_by(spot - chart.position_of(province))
        qtbot.waitUntil(lambda: not chart.moving)
        assert key.contains(chart.position_of(province)) and (province in chart.leaders()) == has_troops
        assert has_ink(chart, chart.to_map(spot).toTuple(), chart.ui.theme.colour("ink")) == has_troops
