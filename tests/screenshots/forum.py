"""The host's queue and a posted map, for the host's guide."""

import tempfile
from pathlib import Path

from PIL import Image

from senate.cli.forum_demo import sample_thread
from senate.games import USUAL_MAPS
from senate.language import words_for
from senate.outside_undo.hosting.inbox import Inbox, thread_file
from senate.reports.forum.picture import draw_map
from senate.scenario.boards import read_board
from tests.support.desktop import open_window, settle
from tests.support.forum_threads import new_game


def played(path: Path, game: str, turns: int) -> Path:
    with new_game(path, game, read_board(USUAL_MAPS[game])) as session:
        inbox = Inbox(session)
        inbox.take_in(thread_file(sample_thread(game)))
        for _ in range(turns):
            inbox.resolve(past_doubts=True)
    return path


def draw(language: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        window = open_window(
            played(Path(scratch, "game.senate"), "gdp" if language == "ru" else "missiles", 4), language
        )
        page = window.table.show_page("turn")
        page.jump("post", str(page.table.keys()[2]))
        settle()
        window.grab().save(str(folder / "forum-turn.png"))
        posted = draw_map(window.table.console.state, words_for(language), {})
        window.close()
    posted.thumbnail((1500, 1500), Image.Resampling.LANCZOS)
    posted.quantize(256, Image.Quantize.FASTOCTREE).save(folder / "forum-map.png", optimize=True)
