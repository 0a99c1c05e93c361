"""Runs the numbered cases in `cases/`, whose form `tests/support/cases.py` gives. Each starts from `italy.toml`.

`set` changes that scenario, `>` may also expect an order's `cost` and `payout`, and two more words place units:

legions I,II in PROVINCE k=v     paid and under Scipio, unless the keys say otherwise
bands g1 in PROVINCE k=v         Gauls, unless the keys say otherwise
"""

import pytest

from senate.kernel.lots import Lots
from senate.kernel.phrases import BadInput
from senate.kernel.syntax import parse_order, write_order
from senate.language import LANGUAGES, words_for
from senate.reports import narration
from senate.reports.rome.snapshot import snapshot
from senate.rome.rulebook import RULEBOOK
from senate.scenario.files import read_scenario
from tests.support.cases import check, read_cases, value_of
from tests.support.italy import BAND, CASES, LEGION, italy_document

UNITS = {"legions": LEGION, "bands": BAND}


def opening(case):
    document = italy_document()
    for keyword, rest, _ in case.steps:
        if keyword in UNITS:
            keys, _, province, *pairs = rest.split()
            unit = {**UNITS[keyword], "province": province}
            unit |= {name: value_of(value) for name, value in (pair.split("=") for pair in pairs)}
            given = {name: value for name, value in unit.items() if value is not None}
            document.setdefault("units", {}).update({key: dict(given) for key in keys.split(",")})
    return read_scenario(case.set_in(document)).state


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


@pytest.mark.parametrize("case", read_cases(CASES), ids=lambda case: case.number)
def test_case(case):
    game = opening(case)
    for step in case.steps:
        assert step.keyword in ("case", "set", "do", *UNITS), step
        game, answer = judged(game, step.rest) if step.keyword == "do" else (game, {})
        assert not list(RULEBOOK.faults(game))
        check(step, snapshot(game, words_for("en")) | answer)
