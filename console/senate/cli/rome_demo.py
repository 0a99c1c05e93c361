"""Three cycles of the bundled scenario, played from a script with the rules judging every order."""

import re
from collections.abc import Iterator
from pathlib import Path

from senate.kernel.phrases import Problem
from senate.kernel.records import Order
from senate.language import Words
from senate.printing.demo import write_all
from senate.reports.rome import debts
from senate.rome.battle.checkers import pieces
from senate.rome.battle.lots import Lot
from senate.rome.battle.result import Result
from senate.rome.battle.retreat import Retreat, retreats_owed
from senate.rome.state import Battle, Game
from senate.rome.supply import Supply, payable
from senate.scenario.files import DEFAULT_SCENARIO, load_scenario
from senate.scenario.sample import in_language
from senate.session import Session
from senate.staff import cash_box

SEED = 509
PAY_THE_ARMY, FIGHT, SETTLE = "pay the army", "fight", "hand over the coins"
RENTS = "ruling name=income_per_level value=4"
GOVERNORS_RENTS = "ruling name=governor_income_per_level value=2"
SCRIPT = f"""
motion id=m1 text="$levy" by=scipio item="approve legions=2"
close question=m1 for=8 against=3 abstain=1
motion id=m2 text="$rents" by=fabius item="{RENTS}" item="{GOVERNORS_RENTS}"
close question=m2 outcome=passed
next
build what=road province=samnium by=cato
build what=level province=campania by=paullus for=crassus
raise province=roma by=cato commander=scipio
raise province=apulia by=paullus commander=marius
buy ware=temple by=paullus for=crassus province=roma
{PAY_THE_ARMY}
next
move units=III path=liguria
move units=I,II path=etruria,cisalpina
move units=VII path=umbria,cisalpina
{FIGHT}
next
move units=g3 path=narbonensis
next

proclaim text="$omen"
attend senators=brutus present=no
election id=e1 office=aedile seats=2 candidates=cato,paullus,cicero
close question=e1 votes=cato:9,cicero:7,paullus:5
motion id=m3 text="$supply" by=marius item="price item=supply amount=13"
close question=m3 ayes=scipio,marius,flaminius,gracchus,crassus,cicero noes=cato,fabius,sulla abstaining=paullus
motion id=m4 text="$tax" by=cato item="grant amount=-10 from=state"
veto question=m4 by=gracchus
next
buy ware=games by=cicero for=cicero province=roma
buy ware=feast by=sulla count=2
build what=road province=liguria by=cicero
build what=fort province=sicilia by=cato
{PAY_THE_ARMY}
next
plunder unit=I
next
move units=c1,c2 path=sicilia
{FIGHT}
plunder unit=c1
next

attend senators=brutus present=yes
motion id=m5 text="$peace" by=fabius majority=two_thirds
close question=m5 for=7 against=5
motion id=m6 text="$relief" by=marcellus item="approve legions=1"
close question=m6 outcome=passed
grant amount=5 office=consul from=state
initiative first=barbarians
next
raise province=etruria by=cicero commander=marius
build what=road province=apulia by=cato
{PAY_THE_ARMY}
next
move units=m1 path=epirus
next
move units=IV,V path=sicilia by=cato
move units=VIII path=campania,sicilia
{FIGHT}
{SETTLE}
next

motion id=m7 text="$thanks" by=cicero item="grant amount=10 office=consul from=state"
"""
"""A `$word` is a line of the catalogue. The last pay day and motion are left open, for their papers."""


def play(folder: Path, words: Words) -> list[Path]:
    scenario, path = load_scenario(DEFAULT_SCENARIO), folder / "demo.senate"
    with Session[Game].create(path, scenario.game, in_language(scenario.state, words), SEED) as session:
        for order in _orders(session, words):
            receipt = session.commit(order)
            if receipt.entry is None:
                raise Problem(*(refusal.why for refusal in receipt.decision.refusals))
        return [path, *write_all(session, folder, words)]


def _orders(session: Session[Game], words: Words) -> Iterator[Order]:
    script = re.sub(r"\$(\w+)", lambda found: words(f"sample-demo-{found[1]}"), SCRIPT)
    for line in filter(None, script.splitlines()):
        if line == SETTLE:
            cash_box.settle(session, *debts.debts(session))
        elif line == FIGHT:
            while session.state.battles:
                yield _next_in_battle(session.state, next(iter(session.state.battles.values())))
        else:
            yield Supply(payable(session.state), "cato") if line == PAY_THE_ARMY else session.parse(line)


def _next_in_battle(game: Game, battle: Battle) -> Order:
    """In place of the board, the side with more checkers wins, and the defender on even terms."""
    if battle.lots_owed:
        return Lot(battle.lots_owed[0])
    if owed := retreats_owed(game, battle):
        unit, refuges = next(iter(owed.items()))
        return Retreat(unit, refuges[0])
    attacker, defender = pieces(game, battle)
    if attacker > defender:
        return Result(battle.province, "attacker", attacker - defender // 2, 0)
    return Result(battle.province, "defender", 0, max(defender - attacker // 2, 1))
