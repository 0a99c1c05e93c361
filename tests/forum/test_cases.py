"""Runs the numbered cases in cases/, whose README gives their form."""

import re
from pathlib import Path

import pytest

from senate.language import LANGUAGES, words_for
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
    for line in lines[1:] if lines[0] == "empty" else [*founding_lines(game), *lines]:
        check(play, line)
    assert not list(play.rulebook.faults(play.world))


def test_the_manual_maps_every_case_to_a_rule():
    manual = (Path(__file__).parents[2] / "docs" / "forum-rules.md").read_text("utf-8")
    cited = {number for row in manual.splitlines() for number in re.findall(r"\b[CGHM]\d+\b", row.split(" | ")[-1])}
    assert cited == {number for number, _, _ in CASES}
