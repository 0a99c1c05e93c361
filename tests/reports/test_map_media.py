"""The map on paper, in the exports and on the phones."""

import io
import re
from xml.etree import ElementTree

import numpy
import pytest
from msgspec.structs import replace
from PIL import Image

from senate.exports.forum_map import forum_scene
from senate.exports.png import png_bytes
from senate.exports.rome_map import rome_scene
from senate.exports.svg import svg_bytes
from senate.kernel.atlas import Atlas, Link, Picture, Place
from senate.kernel.names import Name
from senate.language import words_for
from senate.reports.forum.picture import map_png
from senate.reports.maps.links import BARRIER, BRIDGE, links_of
from senate.scenario.files import load_scenario
from senate.session import Session
from senate.web.app import create_app
from senate.web.bulletin import Press
from tests.support.bad_pictures import HALF_A_PNG, NESTED_USES
from tests.support.pdfs import pages_of, picture, squeezed, text_of
from tests.support.printed_games import A_CYCLE, play, printed, sample

BORDERS = "border province=umbria other=etruria link=none\nborder province=sicilia other=achaia link=land"
SECRETS = ("HUSH", "4321", "+7")
WORDS = words_for("en")


@pytest.fixture
def start(tmp_path):
    sessions = []

    def started(orders="", picture=None):
        game = replace(sample(), atlas=replace(sample().atlas, picture=picture))
        sessions.append(Session.create(tmp_path / f"{len(sessions)}.senate", "rome", game))
        play(sessions[-1], orders)
        return sessions[-1]

    yield started
    for session in sessions:
        session.close()


def phone(session):
    return create_app(session, Press(session), "en").test_client()


def test_links_are_drawn_just_where_the_outlines_would_mislead():
    def square(x, y):
        return Place(Name("x"), (x + 1, y + 1), (((x, y), (x + 2, y), (x + 2, y + 2), (x, y + 2)),))

    places = {"a": square(0, 0), "b": square(2, 0), "c": square(2, 2), "d": square(8, 0)}
    atlas = Atlas(places, borders=(("b", "a"), ("d", "a")))
    links = links_of(atlas)
    assert (list(links.barriers), links.crosses) == ([("b", "c")], ((3, 2),))
    assert (links.bridges, links.kinds) == ({("a", "d"): ((1, 1), (9, 1))}, ("barrier", "link"))
    changed = atlas.relinked("b", "c", Link.MOUNTAINS).relinked("a", "d", Link.NONE).relinked("c", "d", Link.SEA, 4)
    assert links_of(changed).kinds == ("ridge", "route") and links_of(changed).routes[0].length == 4


def test_any_change_of_any_link_changes_what_is_drawn():
    atlas = sample().atlas
    assert links_of(atlas).kinds == ("ridge", "route")
    for pair in (*atlas.borders, *atlas.mountains, ("roma", "africa")):
        drawn = [links_of(atlas.relinked(*pair, link)) for link in (Link.LAND, Link.MOUNTAINS, Link.NONE)]
        assert drawn[0] != drawn[1] != drawn[2] != drawn[0]


def test_closed_and_added_borders_show_with_their_key_in_every_medium(start):
    inks = []
    for session, shown in ((start(), False), (start(BORDERS), True)):
        scene, pdf = rome_scene(session.state, WORDS), printed(session, "map")
        svg, page = svg_bytes(scene).decode(), phone(session).get("/").text
        for text in (svg, page, text_of(pdf)):
            assert [key in text.lower() for key in ("closed border", "way by land")] == [shown] * 2
        assert [text.count(f'stroke="{ink}"') for text in (svg, page) for ink in (BARRIER, BRIDGE)] == [2 * shown] * 4
        inks.append((numpy.asarray(picture(pages_of(pdf)[0], 100))[150:650] < 60).sum())
    assert inks[1] > inks[0] + 100
    land = numpy.asarray(Image.open(io.BytesIO(png_bytes(scene, lambda share: None))))[:-130]
    assert all((land == list(bytes.fromhex(ink[1:]))).all(axis=2).any() for ink in (BARRIER, BRIDGE))


def test_a_forum_map_shows_cells_that_touch_with_no_border():
    world = load_scenario("world", "missiles").state
    closed = replace(world, board=replace(world.board, atlas=world.atlas.relinked(*world.atlas.borders[0], Link.NONE)))
    posted = numpy.asarray(Image.open(io.BytesIO(map_png(closed, WORDS, {}))).convert("RGB"), int)[:, :2000]
    assert (abs(posted - list(bytes.fromhex(BARRIER[1:]))).sum(axis=2) < 25).sum() > 20
    assert [BARRIER.encode() in svg_bytes(forum_scene(one, WORDS, {})) for one in (world, closed)] == [False, True]


def test_every_medium_gives_each_name_its_logged_level_and_units_and_no_secret(start):
    session = start(A_CYCLE)
    game, page, paper = session.state, phone(session).get("/").text, text_of(printed(session, "map"))
    svg = svg_bytes(rome_scene(game, WORDS))
    texts = ElementTree.fromstring(svg).iterfind("{*}text")
    exported = "".join(text.text for text in texts if "stroke" not in text.attrib)
    labels = [
        squeezed(re.sub("<.*?>", "", label)) for label in re.findall('<g class="label">(.*?)</g>', page, re.DOTALL)
    ]
    for key, land in game.provinces.items():
        name, units = WORDS.say(game.province_name(key)), game.garrisons.get(key, [])
        marks = f"{land.level or ''}{'═' * land.road}{'▣' * land.fort}{'⚔' * (key in game.battles)}"
        assert squeezed(name + marks + "".join(units)) in labels
        assert squeezed(f"{name}{land.level}{''.join(units)}") in squeezed(paper)
        owner = WORDS.say(game.factions[land.owner].name)[:19]
        assert re.search(f"{name}{owner}.? · {land.level}{''.join(units)}", exported)
    assert not any(secret in text for secret in SECRETS for text in (exported, paper, "".join(labels)))


@pytest.mark.parametrize("kind", ["map", "poster"])
def test_a_photo_is_printed_in_grey_and_clear_of_the_papers_edges(start, kind):
    photo = io.BytesIO()
    Image.new("RGB", (60, 40), "#d02020").save(photo, "JPEG")
    for page in pages_of(printed(start(picture=Picture(photo.getvalue(), "jpeg", (1600, 1000))), kind)):
        pixels = numpy.asarray(page.render(scale=50.8 / 72).to_pil().convert("RGB"), int)
        assert numpy.ptp(pixels, axis=2).max() == 0 and (abs(pixels - 85) < 4).mean() > 0.05
        assert min(edge.min() for edge in (pixels[-25:], pixels[:, :25], pixels[:, -25:])) == 255


@pytest.mark.parametrize(("stored", "cause"), [(HALF_A_PNG, "is damaged"), (NESTED_USES, "500,000 elements")])
def test_a_game_stored_with_a_bad_picture_prints_and_exports_without_it_and_says_why(start, stored, cause):
    session = start(picture=Picture(*stored, (1600, 1000)))
    scene = rome_scene(session.state, WORDS)
    for text in (text_of(printed(session, "map")), svg_bytes(scene).decode()):
        assert "without its picture" in text and cause in text and "<image" not in text and "Etruria" in text
    assert "<image" not in phone(session).get("/").text and phone(session).get("/picture").status_code == 404
