"""Runs the numbered cases in cases/, whose README gives the board and the forum games' own words."""

import json
import re
from pathlib import Path

import msgspec
import pytest

import senate_manual
from senate.forum.threads.filing import Filed
from senate.forum.threads.gazetteer import Gazetteer
from senate.forum.threads.posts import read_thread
from senate.forum.threads.reading import Reader
from senate.forum.threads.review import lay_out, rehearse
from senate.language import LANGUAGES, words_for
from senate.reports.forum.queue import problems, queue_table
from senate.reports.forum.snapshot import snapshot
from senate.reports.narration import answer
from tests.support.cases import check, read_cases
from tests.support.forum_boards import GAMES, Play, block, founding_lines

CASES = read_cases(Path(__file__).parent / "cases")


def start_of(case):
    return case.set_in({"games": GAMES if case.topic == "common" else [case.topic], "founded": True})


def with_blocks(text):
    return re.sub(r"\b[A-Z]\d+:[A-Z]\d+\b", lambda span: ",".join(block(span[0])), text)


def observed(world):
    shown = msgspec.json.decode(msgspec.json.encode(snapshot(world, words_for("en"))))
    for figures in shown["states"].values():
        figures["cells"] = len(figures["cells"])
    owners = {cell: world.name(state) for cell, state in world.owners.items()}
    owners |= dict.fromkeys(world.wasteland, "wasteland")
    cells = {
        cell: {"owner": owners.get(cell, "neutral"), "buildings": [one.kind for one in world.buildings.get(cell, ())]}
        for cell in world.atlas.places
    }
    return shown | {"cells": cells, "wasteland": len(world.wasteland)}


def judged(play, line):
    """An order's answer, which both languages must be able to word."""
    decision = play.attempt(line)
    assert all(answer(play.rulebook, play.world, decision, words_for(language)) for language in LANGUAGES)
    if not decision.ok:
        return {"refusal": decision.refusals[0].code}
    return {"remarks": {remark.key.removeprefix("forum-remark-"): True for remark in decision.remarks}}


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
        review = rehearse(rulebook, play.world, items, rulebook.decide, set())
        assert all(queue_table(review, words_for(language)).rows for language in LANGUAGES)
        return review

    def add(self, line, by_host):
        number, _, text = line.partition(" ")
        self.records.append({"num": number, "comment": text, "op": int(by_host)})

    def notes(self):
        return {
            str(item.reading.post.number): list(
                {note.key.split("-", 2)[2] for note in (*problems(item), *item.warnings)}
            )
            for item in (self.review().items if self.records else ())
        }

    def resolve(self):
        review = self.review()
        assert not review.open_items, [problems(item) for item in review.open_items]
        self.play.world, self.records = self.play.rulebook.fold(review.world, review.closing.facts), []


@pytest.mark.parametrize(
    ("case", "game"),
    [pytest.param(case, game, id=f"{case.number}-{game}") for case in CASES for game in start_of(case)["games"]],
)
def test_case(case, game):
    play = Play(game).do(*founding_lines(game) if start_of(case)["founded"] else ())
    thread = Thread(play)
    for step in case.steps:
        found = {}
        if step.keyword == "do":
            found = judged(play, with_blocks(step.rest))
        elif step.keyword in ("post", "host"):
            thread.add(step.rest, by_host=step.keyword == "host")
        elif step.keyword == "resolve":
            thread.resolve()
        else:
            assert step.keyword in ("case", "set"), step
        if step.expectations:
            found |= observed(play.world) | {"notes": thread.notes()}
        check(step._replace(expectations=list(map(with_blocks, step.expectations))), found)
    assert not list(play.rulebook.faults(play.world))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_of_the_manual_has_cases_and_every_case_a_rule(language):
    manual = (senate_manual.FOLDER / language / "forum-rules.md").read_text("utf-8")
    readme = (Path(__file__).parent / "cases" / "README.md").read_text("utf-8")
    cases_of = dict(re.findall(r"^\| (\d\.\d+) \|.*\| (.+) \|$", readme, re.MULTILINE))
    assert re.findall(r"^\| (\d\.\d+) \|", manual, re.MULTILINE) == list(cases_of)
    assert set(", ".join(cases_of.values()).split(", ")) == {case.number for case in CASES}
