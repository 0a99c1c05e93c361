"""A saved forum position that is called sound can be shown and played on."""

import json
import random

import pytest
from msgspec.structs import replace

from senate.forum.orders import Next
from senate.games import rulebook_for
from senate.kernel.phrases import BadInput
from senate.language import words_for
from senate.reports.forum import snapshot, standings
from senate.scenario.files import parse_document, read_scenario, scenario_text
from tests.scenario.test_fuzz import slots
from tests.support.forum_threads import new_game, second_turn
from tests.support.scenarios import said

PLAY = (
    "roll state=рим post=800155",
    "ally state=gaul partner=рим offer=yes",
    'attack state=рим against=карфаген points=1 toward=H5 override="a test"',
)
ODD_VALUES = ["", "nowhere", "рим", "A1", -1, 0, 10**6, None, [], ["nowhere"], [["рим", "nowhere"]], {"nowhere": 1}]


@pytest.mark.parametrize("game", ["gdp", "hegemony"])
def test_odd_values_in_a_saved_position(tmp_path, game):
    with new_game(tmp_path / "game.senate", game) as session:
        second_turn(session)
        assert all(session.commit(session.parse(line)).entry for line in PLAY)
        document = parse_document(scenario_text(game, session.state))
        assert replace(read_scenario(document).state, board=session.state.board) == session.state
    chance, words, outcomes = random.Random(game), words_for("ru"), set()
    for _ in range(100):
        position = json.loads(document["position"])
        holder, key = chance.choice([slot for slot in slots(position) if slot[0] is not position["owners"]])
        holder[key] = chance.choice(ODD_VALUES)
        try:
            world = read_scenario(document | {"position": json.dumps(position)}).state
        except BadInput as refusal:
            outcomes.add(not all(said(refusal.phrases)))
            continue
        assert snapshot.tables(world, words)
        assert all(standings.figures(world, state, words) for state in world.living)
        assert rulebook_for(game).decide(world, Next())
        outcomes.add(True)
    assert outcomes == {True, False}
