"""Runs the numbered cases in `cases/`. Each starts from `italy.toml`, and reads:

case NUMBER TITLE
set KEY.KEY = VALUE              a change to the scenario
legions I,II in PROVINCE k=v     paid and under Scipio, unless the keys say otherwise
bands g1 in PROVINCE k=v         Gauls, unless the keys say otherwise
do ORDER                         accepted, unless a refusal is expected
> KEY.KEY = VALUE                expected after it: cost, payout, refusal, or part of the state
> KEY.KEY is absent
"""

import json
import re
from functools import reduce

import pytest

from senate.kernel.lots import Lots
from senate.kernel.phrases import BadInput
from senate.kernel.syntax import parse_order, write_order
from senate.language import LANGUAGES, words_for
from senate.reports import narration
from senate.reports.rome.snapshot import snapshot
from senate.rome.rulebook import RULEBOOK
from senate.scenario.files import read_scenario
from tests.support.italy import BAND, CASES, LEGION, italy_document

TEXTS = [
    text for path in sorted(CASES.glob("*.cases")) for text in re.split(r"(?m)^case ", path.read_text("utf-8"))[1:]
]


def value_of(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


def in_any_order(value):
    if isinstance(value, dict):
        return {key: in_any_order(inner) for key, inner in value.items()}
    return sorted(value) if isinstance(value, list) else value


def read_case(text):
    document, steps = italy_document(), [(None, [])]
    for keyword, rest in re.findall(r"(?m)^ +(\S+) (.*)$", text):
        if keyword == "set":
            path, value = rest.split(" = ")
            *tables, key = path.split(".")
            reduce(lambda table, name: table.setdefault(name, {}), tables, document)[key] = value_of(value)
        elif keyword in ("legions", "bands"):
            keys, _, province, *pairs = rest.split()
            unit = {**(LEGION if keyword == "legions" else BAND), "province": province}
            unit |= {name: value_of(value) for name, value in (pair.split("=") for pair in pairs)}
            given = {name: value for name, value in unit.items() if value is not None}
            document.setdefault("units", {}).update({key: dict(given) for key in keys.split(",")})
        elif keyword == "do":
            steps.append((rest, []))
        else:
            assert keyword == ">", text
            steps[-1][1].append(rest)
    return read_scenario(document).state, steps


def judged(game, line):
    """The position after an order, and its answer, which both languages must be able to word."""
    try:
        decision = RULEBOOK.decide(game, parse_order(line, RULEBOOK.verbs), Lots("cases"))
    except BadInput as error:
        assert all(words_for(language).explain(error) for language in LANGUAGES)
        return game, {"refusal": "bad_order"}
    assert all(narration.forecast(RULEBOOK, game, decision, words_for(language)) for language in LANGUAGES)
    assert parse_order(write_order(decision.order), RULEBOOK.verbs) == decision.order
    if not decision.ok:
        return game, {"refusal": decision.refusals[0].code}
    return RULEBOOK.fold(game, decision.facts), {"cost": decision.cost, "payout": decision.payout}


@pytest.mark.parametrize("text", TEXTS, ids=[text.split()[0] for text in TEXTS])
def test_case(text):
    game, steps = read_case(text)
    for line, expectations in steps:
        game, answer = judged(game, line) if line else (game, {})
        assert ("refusal" in answer) == any(one.startswith("refusal") for one in expectations), (line, answer)
        assert not list(RULEBOOK.faults(game))
        found = snapshot(game, words_for("en")) | answer
        for expectation in expectations:
            path, _, wanted = expectation.removesuffix(" is absent").partition(" = ")
            *tables, key = path.split(".")
            table = reduce(dict.__getitem__, tables, found)
            if wanted:
                assert in_any_order(table[key]) == in_any_order(value_of(wanted)), (line, expectation)
            else:
                assert key not in table, (line, expectation)


def test_cases_have_numbers_of_their_own():
    numbers = [text.split()[0] for text in TEXTS]
    assert len(set(numbers)) == len(numbers)
