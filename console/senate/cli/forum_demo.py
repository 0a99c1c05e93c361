"""Plays a bundled ten-turn thread of a forum game, from import to posted map."""

from pathlib import Path

import senate_data
from senate.games import USUAL_MAPS
from senate.language import Words
from senate.outside_undo.hosting.inbox import Inbox, thread_file
from senate.outside_undo.hosting.turn_log import played_turn
from senate.reports.forum.picture import map_png
from senate.reports.forum.turn_text import turn_text
from senate.scenario.boards import read_board
from senate.scenario.forum_format import opening
from senate.scenario.saving import save_bytes
from senate.session import Session

TURNS = 10
DRAWN_TURNS = (1, 5, 10)
SEED = "demo"


def sample_thread(game: str) -> Path:
    return next((senate_data.SCENARIOS.parent / "threads").glob(f"{game}.*"))


def play(game: str, folder: Path, words: Words) -> list[Path]:
    thread = sample_thread(game)
    files = {folder / f"thread{thread.suffix}": thread.read_bytes()}
    path = folder / "demo.senate"
    with Session.create(path, game, opening(game, read_board(USUAL_MAPS[game])), SEED) as session:
        inbox = Inbox(session)
        inbox.take_in(thread_file(thread))
        for number in range(1, TURNS + 1):
            inbox.resolve(past_doubts=True)
            played = played_turn(session.history, number)
            files[folder / f"turn-{number:02}.txt"] = turn_text(played, words).encode()
            if number in DRAWN_TURNS:
                files[folder / f"turn-{number:02}.png"] = map_png(played.after, words)
    for name, data in files.items():
        save_bytes(name, data)
    return [path, *files]
