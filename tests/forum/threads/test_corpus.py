"""Posts as players write them, each with its right reading."""

import re
from functools import cache
from pathlib import Path

from senate.forum.threads.filing import Filed
from senate.forum.threads.gazetteer import Gazetteer
from senate.forum.threads.posts import Post
from senate.forum.threads.reading import Reader
from senate.games import USUAL_MAPS
from senate.kernel.syntax import write_order
from senate.scenario.boards import read_board
from tests.support.forum_boards import Play

STARTS = {"Рим": "red Rome", "Галлия": "blue Paris", "Карфаген": "purple Cairo", "Русь": "green Moscow"}


@cache
def position(game, offer=None):
    play = Play(game, read_board(USUAL_MAPS[game]))
    for post, (name, start) in enumerate(STARTS.items(), 5):
        play.do(f"found name={name} colour={start.replace(' ', ' start=')} post={post}")
    play.do("next", "grant state=рим points=5 savings=yes")
    if game != "missiles":
        play.do("ally state=рим partner=русь", "declare state=галлия partner=рим")
    if offer:
        play.do("ally state=карфаген partner=рим offer=yes")
    return play, Gazetteer(play.world.board)


def reading_of(section, text):
    play, gazetteer = position(*section.split())
    text = text[1:] if text.startswith("~") else f">>5\n{text}"
    reader = Reader(play.rulebook, play.world, gazetteer, {}, {5: "рим", 6: "галлия", 7: "карфаген"})
    (reading,) = reader.read([Filed(Post(900157, text.replace("\\n", "\n")), 2)], {})
    orders = " + ".join(re.sub(r" (state|post)=\S+", "", write_order(order)) for order in reading.orders)
    return "?" if reading.doubts else orders or ("roll" if reading.rolls else reading.kind)


def labelled(path):
    section = ""
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif " | " in line:
            yield section, *line.split(" | ")


def test_no_labelled_post_is_misread_and_few_go_to_the_host_needlessly():
    posts = list(labelled(Path(__file__).with_name("posts.txt")))
    missed = [(text, read) for section, text, right in posts if (read := reading_of(section, text)) != right]
    assert [(text, read) for text, read in missed if read != "?"] == []
    assert len(missed) <= 65, missed
