import base64

import numpy
import pytest
from msgspec.structs import replace

from senate.kernel.atlas import Picture
from senate.kernel.phrases import BadInput, Problem
from senate.language import words_for
from senate.reports import backgrounds
from senate.reports.backgrounds import background
from senate.scenario import picture_check
from senate.scenario.files import load_scenario, scenario_text
from senate.scenario.geometry.pictures import LONGEST_SIDE, load_picture, pixels_of
from tests.support.bad_pictures import BAD, drawing, embedding, noise, png
from tests.support.printed_games import sample


def scenario_with(stored, folder, size=(100, 100)):
    game = replace(sample(), atlas=replace(sample().atlas, picture=Picture(*stored, size)))
    (folder / "map.toml").write_text(scenario_text("rome", game), encoding="utf-8")
    return folder / "map.toml"


@pytest.mark.parametrize("name", BAD)
def test_a_bad_picture_is_refused_with_its_cause_in_a_scenario_and_as_a_file(tmp_path, name):
    stored, cause = BAD[name]
    with pytest.raises(Problem) as refused:
        load_scenario(scenario_with(stored, tmp_path))
    assert cause in words_for("en").explain(refused.value)
    if cause != "too much time" or name == "many washes":
        (tmp_path / "picture").write_bytes(stored[0])
        with pytest.raises(BadInput) as refused:
            load_picture(tmp_path / "picture")
        assert cause in words_for("en").explain(refused.value)


@pytest.mark.parametrize(
    "stored",
    [
        (noise("JPEG", progressive=True), "jpeg"),
        png(5200, bytes(651 * 5200)),
        embedding(noise("PNG")),
        drawing(
            '<rect width="100" height="100" fill="&ink;"/><text>Roma</text>', '<!DOCTYPE svg [<!ENTITY ink "red">]>'
        ),
    ],
    ids=["progressive", "large", "embedding", "abbreviating"],
)
def test_what_is_let_in_can_be_shown(tmp_path, stored):
    found = background(load_scenario(scenario_with(stored, tmp_path, (100, 10))).state.atlas.picture)
    pixels = pixels_of(found.pixels)
    assert found.fault is None and max(pixels.size) <= LONGEST_SIDE
    assert pixels.getpixel((pixels.width // 2, pixels.height // 2)) != (255, 255, 255)


def shown(svg):
    return pixels_of(background(Picture(svg, "svg", (100, 10))).pixels)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1251"])
def test_cyrillic_is_lettered_in_any_encoding_and_in_a_font_we_lack(encoding):
    def lettered(text):
        data, _ = drawing(f'<text y="80" font-size="70" font-family="Nowhere">{text}</text>')
        return shown(f'<?xml version="1.0" encoding="{encoding}"?>{data.decode()}'.encode(encoding))

    assert lettered("Ж") != lettered("Я")


@pytest.mark.parametrize("frame", ['viewBox="0 0 8 4" width="9cm" height="9cm"', 'width="8" height="4"'])
def test_a_drawing_fills_its_picture_whatever_its_own_proportions(frame):
    pixels = shown(f'<svg xmlns="http://www.w3.org/2000/svg" {frame}><path d="M0 0H4V4H0z"/></svg>'.encode())
    assert pixels.size == (3200, 320)
    assert (numpy.asarray(pixels)[:, :1590] == 0).all() and (numpy.asarray(pixels)[:, 1610:] == 255).all()


def test_a_drawing_with_a_great_many_names_is_let_in():
    names = (f'<text x="{number % 100}" y="{number // 20}" font-size="1">Этрурия</text>' for number in range(2000))
    assert picture_check.picture_fault(*drawing("".join(names))) is None


def test_no_file_is_shown_through_a_drawing(tmp_path):
    (tmp_path / "private.png").write_bytes(noise("PNG"))
    inner, _ = drawing(f'<image width="99" height="99" href="{tmp_path / "private.png"}"/>')
    address = f"data:image/svg+xml;base64,{base64.b64encode(inner).decode()}"
    assert numpy.asarray(shown(drawing(f'<image width="99" height="99" href="{address}"/>')[0])).min() == 255
    for path in ("#/../private.png", "data:/../private.png"):
        fault = picture_check.picture_fault(*drawing(f'<filter id="f"><feImage href="{path}"/></filter>'))
        assert fault.key == "geometry-background-linked"


def test_a_drawing_that_passed_is_shown_small_if_it_cannot_be_drawn_large(monkeypatch):
    monkeypatch.setattr(picture_check, "_PATIENCE", 0.001)
    assert shown(drawing('<rect width="100" height="100" fill="#123"/>')[0]).getcolors() == [(384**2, (17, 34, 51))]


def test_a_drawing_is_drawn_once_for_all_launches_unless_the_kept_copy_is_cut(private_home, monkeypatch):
    drawn, picture = [], Picture(*drawing("<g/>"), (4, 3))
    monkeypatch.setattr(
        "senate.scenario.picture_check.drawn_as_png", lambda *_: drawn.append(1) or png(8, bytes(16))[0]
    )

    def launch():
        backgrounds._prepared.cache_clear()
        return background(picture).pixels

    assert launch() == launch() and len(drawn) == 1
    next(private_home.glob("drawings/*.png")).write_bytes(b"\x89PNG")
    assert pixels_of(launch()).size == (8, 8) and len(drawn) == 2
