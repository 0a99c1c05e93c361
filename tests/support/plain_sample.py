"""The bundled scenario with nothing of the hall, so that a test holds only what it sets up itself."""

from functools import cache

from msgspec.structs import replace

from senate.rome.state import Senator
from senate.scenario.files import load_scenario


@cache
def plain_sample():
    game = load_scenario().state
    return replace(
        game,
        senators={
            key: Senator(one.name, tuple(office for office in one.offices if office != "tribune"))
            for key, one in game.senators.items()
        },
        provinces={key: replace(land, governor=None) for key, land in game.provinces.items()},
        units=game.units | {key: replace(legion, name=None) for key, legion in game.legions.items()},
        wares={},
        stipends={},
    )
