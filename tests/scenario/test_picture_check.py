import pytest
from msgspec.structs import replace

from senate.kernel.atlas import Picture
from senate.kernel.phrases import BadInput, Problem
from senate.language import words_for
from senate.reports import backgrounds
from senate.reports.backgrounds import background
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
    shown = background(load_scenario(scenario_with(stored, tmp_path)).state.atlas.picture)
    pixels = pixels_of(shown.pixels)
    assert shown.fault is None and max(pixels.size) <= LONGEST_SIDE
    assert pixels.getpixel((pixels.width // 2, pixels.height // 2)) != (255, 255, 255)


def test_a_drawing_is_drawn_once_for_all_launches_unless_the_kept_copy_is_cut(private_home, monkeypatch):
    drawn, picture = [], Picture(*drawing("<g/>"), (4, 3))
    monkeypatch.setattr("senate.scenario.svg_check.drawn_as_png", lambda *_: drawn.append(1) or png(8, bytes(16))[0])

    def launch():
        backgrounds._prepared.cache_clear()
        return background(picture).pixels

    assert launch() == launch() and len(drawn) == 1
    next(private_home.glob("drawings/*.png")).write_bytes(b"\x89PNG")
    assert pixels_of(launch()).size == (8, 8) and len(drawn) == 2
