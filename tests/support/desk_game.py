"""The bundled scenario in its second economy phase, with something to ask about everything.

Narbonensis is called Gallia. Legion III took it and Liguria in the first cycle, and stands there with no road home.
Cato has paid for legion I and built a level in Umbria. The quota is 2.
"""

from msgspec.structs import replace

from senate.kernel.names import Name
from senate.scenario.files import DEFAULT_SCENARIO, load_scenario
from senate.session import Session

STORY = (
    *("next", "supply units=III by=cato", "next", "move units=III path=liguria,narbonensis", "next", "next"),
    *("approve legions=2", "next", "supply units=I by=cato", "build what=level province=umbria by=cato"),
)


def desk_session(path, *orders):
    game = load_scenario(DEFAULT_SCENARIO).state
    gallia = replace(game.atlas.places["narbonensis"], name=Name("Gallia", {"ru": "Галлия"}))
    atlas = replace(game.atlas, places={**game.atlas.places, "narbonensis": gallia})
    session = Session.create(path, "rome", replace(game, atlas=atlas), seed=1)
    play(session, *STORY, *orders)
    return session


def play(session, *orders):
    for line in orders:
        receipt = session.commit(session.parse(line))
        assert receipt.entry, (line, receipt.decision.refusals)
