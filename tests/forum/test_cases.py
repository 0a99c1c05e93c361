"""Runs the numbered cases in cases/, whose README gives their form."""

import json
import re
from pathlib import Path

import pytest

from senate.forum.threads.filing import Filed
from senate.forum.threads.gazetteer import Gazetteer
from senate.forum.threads.posts import read_thread
from senate.forum.threads.reading import Reader
from senate.forum.threads.review import lay_out, rehearse
from senate.language import LANGUAGES, words_for
from senate.reports.forum.queue import problems, queue_table
from senate.reports.forum.snapshot import snapshot
from senate.reports.narration import answer
from tests.support.forum_boards import GAMES, Play, block, founding_lines

FOLDER = Path(__file__).parent / "cases"


def read_cases():
    for path in sorted(FOLDER.glob("*.cases")):
        for text in path.read_text("utf-8").strip().split("\n\n"):
            heading, *lines = text.splitlines()
            listed = re.search(r"\[(.*)\]$", heading)
            games = listed[1].split(", ") if listed else GAMES if path.stem == "common" else [path.stem]
            yield from ((heading.split(".")[0], game, lines) for game in games)


CASES = list(read_cases())


def spelled(key, value):
    if key in ("cells", "wasteland"):
        return str(len(value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(value) if isinstance(value, list | dict) else "" if value is None else str(value)


def observed(world, subject):
    shown = snapshot(world, words_for("en"))
    if subject == "game" or subject.lower() in shown["states"]:
        figures = shown if subject == "game" else shown["states"][subject.lower()]
        return lambda key: spelled(key, figures[key])
    owner = world.name(world.owners[subject]) if subject in world.owners else "neutral"
    return {
        "owner": "wasteland" if subject in world.wasteland else owner,
        "buildings": ",".join(building.kind for building in world.buildings.get(subject, ())),
    }.get


class Thread:
    """The posts of a case, as a board's JSON would give them."""

    def __init__(self, play):
        self.play, self.records = play, []

    def review(self):
        play, rulebook = self.play, self.play.rulebook
        posts = {post.number: post for post in read_thread(json.dumps(self.records))}
        reader = Reader(rulebook, play.world, Gazetteer(play.world.board), posts, {1: "red", 2: "blue", 3: "green"})
        readings = reader.read([Filed(post, play.world.turn) for post in posts.values()], {})
        items = lay_out(readings, [], dice=rulebook.policies.scorer is None)
        return rehearse(rulebook, play.world, items, rulebook.decide, set())

    def check(self, line):
        kind, number, text = re.fullmatch(r"(\w+) ?(\d*):? ?(.*)", line).groups()
        if kind in ("post", "host"):
            self.records.append({"num": number, "comment": text, "op": int(kind == "host")})
            return
        review = self.review()
        assert all(queue_table(review, words_for(language)).rows for language in LANGUAGES)
        if kind == "notes":
            item = next(item for item in review.items if item.reading.post.number == int(number))
            assert {note.key.split("-", 2)[2] for note in (*problems(item), *item.warnings)} == set(text.split()), line
        else:
            assert not review.open_items, [problems(item) for item in review.open_items]
            self.play.world, self.records = self.play.rulebook.fold(review.world, review.closing.facts), []


def check(play, line):
    line = re.sub(r"\b[A-Z]\d+:[A-Z]\d+\b", lambda span: ",".join(block(span[0])), line)
    if line.startswith("expect "):
        _, subjects, *pairs = line.split()
        wanted = dict(pair.split("=") for pair in pairs)
        for subject in subjects.split(","):
            assert {key: observed(play.world, subject)(key) for key in wanted} == wanted, line
        return
    kind, code, order = re.fullmatch(r"(?:(refused|warned|unwarned) ?([\w-]*): )?(.*)", line).groups()
    decision = play.attempt(order)
    assert (code in decision.codes and not decision.ok) if kind == "refused" else decision.ok, (line, decision.codes)
    remarks = [remark.key for remark in decision.remarks]
    assert kind != "warned" or f"forum-remark-{code}" in remarks, (line, remarks)
    assert kind != "unwarned" or not remarks, (line, decision.remarks)
    assert all(answer(play.rulebook, play.world, decision, words_for(language)) for language in LANGUAGES)


@pytest.mark.parametrize(("game", "lines"), [pytest.param(game, lines, id=f"{n}-{game}") for n, game, lines in CASES])
def test_case(game, lines):
    play = Play(game)
    thread = Thread(play)
    for line in lines[1:] if lines[0] == "empty" else [*founding_lines(game), *lines]:
        thread.check(line) if line.split()[0] in ("post", "host", "notes", "resolve") else check(play, line)
    assert not list(play.rulebook.faults(play.world))


def test_the_manual_maps_every_case_to_a_rule():
    manual = (Path(__file__).parents[2] / "docs" / "forum-rules.md").read_text("utf-8")
    cited = {number for row in manual.splitlines() for number in re.findall(r"\b[CGHM]\d+\b", row.split(" | ")[-1])}
    assert cited == {number for number, _, _ in CASES}
