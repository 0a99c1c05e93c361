"""Games on the small Italy of the rule cases."""

import tomllib
from pathlib import Path

from senate.scenario.files import read_scenario
from senate.session import Session

CASES = Path(__file__).parents[1] / "rome" / "cases"
LEGION = {"faction": "rome", "commander": "scipio", "supplied": True}
BAND = {"faction": "gauls"}


def italy_document():
    return tomllib.loads((CASES / "italy.toml").read_text("utf-8"))


def italy(phase="economy", legions=None, bands=None, **tables):
    """`legions` and `bands` give each unit's province, or all its keys."""
    units = {
        key: usual | (where if isinstance(where, dict) else {"province": where})
        for usual, placed in ((LEGION, legions), (BAND, bands))
        for key, where in (placed or {}).items()
    }
    return read_scenario(italy_document() | {"phase": phase, "units": units} | tables).state


def started(path, game, *orders, seed=1):
    session = Session.create(path, "rome", game, seed)
    play(session, *orders)
    return session


def play(session, *orders):
    """Each must be accepted. Returns the last one's receipt."""
    receipt = None
    for line in orders:
        receipt = session.commit(session.parse(line))
        assert receipt.entry, (line, receipt.decision.refusals)
    return receipt
