import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QRect, Qt

from senate.desktop.app import launch
from senate.desktop.maps.canvas import MapCanvas
from senate.desktop.maps.ground import Ground
from senate.desktop.safety.bar import SafetyBar
from senate.desktop.shell.footer import Footer
from tests.support.desktop import open_window, press, sample_game, settle

FIRST_PAINT = """
import os, sys
from senate.__main__ import main
from senate.desktop.maps.canvas import MapCanvas
paint = MapCanvas.paintEvent
def stop(canvas, event):
    paint(canvas, event)
    print(*{name.partition(".")[0] for name in sys.modules}, flush=True)
    os._exit(0)
MapCanvas.paintEvent = stop
main()
"""
HEAVY = {"alembic", "babel", "flask", "fluent", "markdown_it", "numpy", "PIL", "reportlab", "sqlalchemy", "typer"}


@pytest.fixture
def game(tmp_path):
    return sample_game(tmp_path / "game.senate", "transfer from=bank to=cato amount=7")


def test_the_map_is_painted_before_any_heavy_library_loads(game):
    result = subprocess.run([sys.executable, "-c", FIRST_PAINT, game], capture_output=True, text=True, timeout=120)
    loaded = set(result.stdout.split())
    assert "PySide6" in loaded, result.stderr
    assert loaded & HEAVY == set()


def test_the_bars_are_filled_in_after_the_first_paint(game):
    window = launch(game, "en")
    settle()
    table = window.table
    assert (table.header.cycle.text(), table.footer.number.text()) == ("Cycle 1", "No. 1")
    assert table.banner.chips
    assert len(table.findChildren(SafetyBar)) == 1
    window.close()


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("size", [(1366, 768), (1100, 600)])
def test_the_map_is_neither_moved_nor_drawn_anew_when_the_bars_come(game, language, size, monkeypatch):
    places, paint = [], MapCanvas.paintEvent

    def note(canvas, event):
        paint(canvas, event)
        has_bars = bool(canvas.window().findChildren(Footer))
        places.append((has_bars, QRect(canvas.mapTo(canvas.window(), QPoint()), canvas.size())))

    monkeypatch.setattr(MapCanvas, "paintEvent", note)
    grounds, paint_ground = [], Ground.paint
    monkeypatch.setattr(Ground, "paint", lambda *arguments: grounds.append(paint_ground(*arguments)))
    window = open_window(game, language, size=size)
    settle()
    window.close()
    (first_had_bars, first), (last_had_bars, last) = places[0], places[-1]
    assert (first_had_bars, last_had_bars) == (False, True)
    assert first == last
    assert len(grounds) == 1


def test_tab_goes_from_the_map_to_its_own_tools(game):
    window = open_window(game)
    page = window.table.page("map")
    page.map.setFocus()
    press(window, Qt.Key.Key_Tab)
    assert page.overlays["ownership"].hasFocus()
    window.close()


def test_the_bars_can_be_asked_for_before_the_first_paint(game):
    window = launch(game, "en")
    header = window.table.header
    settle()
    assert window.table.findChildren(type(header)) == [header]
    assert header.cycle.text() == "Cycle 1"
    window.close()


def test_a_launch_at_a_post_finishes_opening_the_table_behind_it(game):
    window = launch(game, "en", post="till")
    settle()
    assert len(window.table.findChildren(SafetyBar)) == 1
    window.close()
