from msgspec.structs import replace

from senate.rome.state import Unit
from senate.scenario.checks import Severity, findings
from tests.support.scenarios import position, said


def test_a_sound_position_has_no_findings():
    assert findings("rome", position()) == []


def test_each_finding_says_where_to_look():
    game = position({"sea_routes": []})
    game = replace(game, units=game.units | {"g2": Unit("gauls", "roma")})
    found = [(finding.severity, finding.place, finding.unit) for finding in findings("rome", game)]
    assert found == [(Severity.ERROR, "roma", "g2"), (Severity.WARNING, "africa", None)]


def test_allies_may_stand_together():
    assert findings("rome", position({"alliances": [["rome", "gauls"]], "units.g1.province": "roma"})) == []


def test_a_half_built_position_is_described_not_crashed_on():
    game = position()
    places = {key: place for key, place in game.atlas.places.items() if key != "gallia"}
    game = replace(
        game, atlas=replace(game.atlas, places=places), senators={}, factions={"rome": game.factions["rome"]}
    )
    messages = set(said(finding.phrase for finding in findings("rome", game)))
    assert {
        "There is no province “gallia”.",
        "There is no faction “gauls”.",
        "There is no senator “scipio”.",
    } < messages
