"""The bundled scenario in its second economy phase, with something to ask about everything.

Narbonensis is called Gallia. Legion III took it and Liguria in the first cycle, and stands there with no road home.
Cato has paid for legion I and built a level in Umbria. The quota is 2. It has no wares and no stipends.
"""

from msgspec.structs import replace

from senate.kernel.names import Name
from senate.scenario.files import DEFAULT_SCENARIO, load_scenario
from senate.session import Session

STORY = (
    *("next", "supply units=III by=cato", "next", "move units=III path=liguria,narbonensis", "next", "next"),
    *("approve legions=2", "next", "supply units=I by=cato", "build what=level province=umbria by=cato"),
)

WARES = (
    *("ware id=temple name=Храм amount=30", "ware id=games name=Игры amount=20"),
    *("ware id=bribe name=Взятка amount=10 discount=no", "ware id=market name=Рынок amount=12"),
    *(
        "ware id=loan name=Кредит amount=5",
        "ware id=lion name=Лев amount=9",
        'ware id=bread name="Хлеб и зрелища" amount=7',
    ),
    *('ware id=cato_statue name="Статуя Катона" amount=15', 'ware id=mars name="Статуя Марса в Риме" amount=16'),
    *('ware id=hirelings name="Легион наёмников" amount=45', 'ware id=glory name="Дорога славы" amount=33'),
    *("ware id=ship name=Корабль amount=50", "ware id=w1 name=Дорога amount=1", 'ware id=2 name="<b>R&D</b>" amount=0'),
    *(f'ware id=rite{n} name="Большое жертвоприношение всем богам № {n}" amount={n}' for n in range(1, 7)),
)
"""Twenty of the organisers' own, many named with words that the desk knows already."""


def desk_session(path, *orders):
    game = load_scenario(DEFAULT_SCENARIO).state
    gallia = replace(game.atlas.places["narbonensis"], name=Name("Gallia", {"ru": "Галлия"}))
    atlas = replace(game.atlas, places={**game.atlas.places, "narbonensis": gallia})
    session = Session.create(path, "rome", replace(game, atlas=atlas, wares={}, stipends={}), seed=1)
    play(session, *STORY, *orders)
    return session


def play(session, *orders):
    for line in orders:
        receipt = session.commit(session.parse(line))
        assert receipt.entry, (line, receipt.decision.refusals)
