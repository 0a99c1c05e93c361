import subprocess
import sys

import pytest

from senate.desktop.app import launch
from senate.desktop.safety.bar import SafetyBar
from tests.support.desktop import sample_game, settle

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


def test_a_launch_at_a_post_finishes_opening_the_table_behind_it(game):
    window = launch(game, "en", post="till")
    settle()
    assert len(window.table.findChildren(SafetyBar)) == 1
    window.close()
