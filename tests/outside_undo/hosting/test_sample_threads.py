"""Each game's ten-turn thread, from import to posted map."""

import io
import re

import pytest
from PIL import Image

from senate.cli.forum_demo import TURNS, sample_thread
from senate.forum import colours
from senate.games import USUAL_MAPS
from senate.kernel.records import tag_of
from senate.language import words_for
from senate.outside_undo.hosting.inbox import Inbox, thread_file
from senate.outside_undo.hosting.turn_log import played_turn
from senate.reports.forum.picture import map_png
from senate.reports.forum.turn_text import realm_line, turn_text
from senate.scenario.boards import read_board
from senate.session import Session
from tests.support.forum_threads import new_game

STORIES = {
    "gdp": "built upgraded mothballed struck cells_wasted fought allied passage_set points_sent fealty_set wearied",
    "hegemony": "armed struck cells_wasted fought allied notice_given land_given points_sent peace_made",
    "missiles": "fought missiles_unlocked missile_fell cells_wasted",
}


@pytest.mark.parametrize("game", STORIES)
def test_a_ten_turn_thread_plays_from_import_to_posted_map(game, tmp_path):
    words, happened = words_for("en"), set()
    with new_game(tmp_path / "game.senate", game, read_board(USUAL_MAPS[game])) as session:
        inbox = Inbox(session)
        inbox.take_in(thread_file(sample_thread(game)))
        for number in range(1, TURNS + 1):
            assert inbox.resolve(), [(item.reading.post.text, item.status) for item in inbox.review().open_items]
            turn = played_turn(session.history, number)
            happened |= {tag_of(fact).removeprefix("forum.") for fact in turn.facts}
            assert turn_text(turn, words).startswith(f"=== Results of turn {number} ===")
            for state in turn.after.living:
                sums, left = re.search(r": (.*) = (\d+) left", realm_line(turn, state, words)).groups()
                terms = re.findall(r"(− )?(\d+)", re.sub(r"\(.*?\)", "", sums))
                assert sum(-int(n) if minus else int(n) for minus, n in terms) == int(left) == turn.after.saved(state)
        world = session.state
    assert happened >= set(STORIES[game].split())
    assert (world.turn, len(world.realms), list(session.rulebook.faults(world))) == (11, 6, [])
    with Session.open(tmp_path / "game.senate") as reopened:
        assert reopened.state == world
    picture = Image.open(io.BytesIO(map_png(world, words)))
    pixels = {"#" + bytes(colour).hex(): count for count, colour in picture.convert("RGB").getcolors()}
    for state, realm in world.living.items():
        painted = sum(count for colour, count in pixels.items() if colours.distance(colour, realm.colour) < 10)
        assert painted > 300 * len(world.holdings[state])
