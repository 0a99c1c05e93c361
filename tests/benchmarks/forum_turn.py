"""Resolves and draws a turn of 20 states on 5,000 cells: python -m tests.benchmarks.forum_turn"""

import colorsys
import gc
import math
import os
import statistics
import tempfile
import time
from pathlib import Path

from senate.__main__ import OBJECTS_BETWEEN_COLLECTIONS
from senate.forum.board import Area, Board, City, Region, Sea
from senate.kernel.atlas import Atlas, Place
from senate.kernel.names import Name
from senate.language import words_for
from senate.outside_undo.hosting.inbox import Inbox
from senate.outside_undo.hosting.turn_log import played_turn
from senate.reports.forum.picture import map_png
from senate.reports.forum.turn_text import turn_text
from tests.support.forum_threads import new_game, page

COLUMNS, ROWS, STATES, TURNS = 80, 63, 20, 8
NAMES = [f"{first}{second}" for first in ("Ал", "Бор", "Вел", "Гар") for second in ("дия", "мия", "ния", "тия", "зия")]


def cell(x, y):
    return f"K{y * COLUMNS + x + 1}"


def hexagon(x, y):
    """Each side has three bends, as a cell of the bundled maps has."""
    middle = (2 * x + y % 2, 3 * y)
    corners = [(middle[0] + dx, middle[1] + dy) for dx, dy in ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))]
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    points = [
        (x1 + (x2 - x1) * step / 4, y1 + (y2 - y1) * step / 4) for (x1, y1), (x2, y2) in sides for step in range(4)
    ]
    ring = tuple((px * 17.3 + 2 * math.sin(py * 2), py * 10 + 2 * math.sin(px * 3)) for px, py in points)
    return Place(Name(cell(x, y)), (middle[0] * 17.3, middle[1] * 10), (ring,))


def large_board():
    spots = [(x, y) for y in range(ROWS) for x in range(COLUMNS)]
    borders = [
        (cell(x, y), cell(*near))
        for x, y in spots
        for near in ((x + 1, y), (x + y % 2, y + 1), (x + y % 2 - 1, y + 1))
        if 0 <= near[0] < COLUMNS and near[1] < ROWS
    ]
    blocks = {}
    for x, y in spots:
        blocks.setdefault(f"r{x // 10}_{y // 9}", []).append(cell(x, y))
    return Board(
        Atlas({cell(x, y): hexagon(x, y) for x, y in spots}, tuple(borders)),
        regions={key: Region(Name(key), tuple(cells), 5) for key, cells in blocks.items()},
        areas={"middle": Area(Name("Средиземье"), tuple(blocks["r4_3"]))},
        seas={
            "sea": Sea(Name("Море"), tuple(cell(x, y) for x, y in spots if x in (0, COLUMNS - 1) or y in (0, ROWS - 1)))
        },
        cities={cell(x, y): City(Name(f"Город {x} {y}")) for x, y in spots[::53]},
    )


def thread(turn):
    posts = {}
    for place, name in enumerate(NAMES):
        founding, number = 1_000_055 + place * 1000, turn * 1_000_000 + place * 1000 + 55
        colour = bytes(round(255 * level) for level in colorsys.hsv_to_rgb(place / STATES, 0.9, 0.6 + place % 2 * 0.35))
        orders = ("расширение", "в Средиземье", f"10 против {NAMES[place - 1]}, остальное на юг")
        start = cell(8 + place % 5 * 16, 7 + place // 5 * 16)
        text = (
            f"{name}, #{colour.hex()}, {start}. Расширение"
            if turn == 1
            else f">>{founding}\nРолл, {orders[(place + turn) % 3]}"
        )
        posts[number] = text
    return page(posts)


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def play_turn(inbox, turn):
    words, history = words_for("ru"), inbox.session.history
    return {
        "import": timed(lambda: inbox.take_in(thread(turn))),
        "resolve": timed(lambda: inbox.resolve(past_doubts=True)),
        "text": timed(lambda: turn_text(played_turn(history, turn), words)),
        "map": timed(lambda: map_png(inbox.session.state, words)),
    }


def screen_frames(world):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QPointF
    from PySide6.QtWidgets import QApplication

    from senate.desktop.forum.world_map import WorldMap
    from senate.desktop.kit.ui import Ui

    application = QApplication([])
    view = WorldMap(Ui("ru"))
    view.resize(1200, 620)
    view.show_game(world)
    view.show()
    application.processEvents()

    def frame(step):
        view.zoom_by(1.02) if step % 2 else view.pan_by(QPointF(9, 4))
        view.repaint()

    frames = sorted(timed(lambda step=step: frame(step)) for step in range(120))
    return statistics.median(frames), frames[113]


def main():
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # as the console does at launch
    with (
        tempfile.TemporaryDirectory() as folder,
        new_game(Path(folder, "g.senate"), "hegemony", large_board()) as session,
    ):
        inbox = Inbox(session)
        opened = time.process_time()
        turns = [play_turn(inbox, 1)]
        start = time.process_time()
        turns += [play_turn(inbox, turn) for turn in range(2, TURNS + 1)]
        busy = (time.process_time() - start) / (TURNS - 1)
        world = session.state
    print(f"{len(world.living)} states, {len(world.atlas.places)} cells, {len(world.owners)} taken in {TURNS} turns")
    for part in turns[0]:
        print(f"  {part}: {statistics.median(turn[part] for turn in turns):.3f} s")
    totals = [sum(turn.values()) for turn in turns]
    print(f"a whole turn: median {statistics.median(totals[1:]):.2f} s, slowest {max(totals[1:]):.2f} s")
    print(f"processor time for one: {busy:.2f} s")
    print(f"the first after opening the game, which also draws the blank map: {totals[0]:.2f} s")
    print(f"processor time for that: {start - opened:.2f} s")
    print(
        "panning and zooming: median {:.1f} ms, 95% {:.1f} ms a frame".format(*(1000 * s for s in screen_frames(world)))
    )


if __name__ == "__main__":
    main()
