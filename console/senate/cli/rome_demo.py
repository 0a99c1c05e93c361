"""Three cycles of the bundled scenario, played from a script with the rules judging every order."""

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
from senate.session import Session
from senate.staff import cash_box

SEED = 509
PAY_THE_ARMY, FIGHT = "pay the army", "fight"
SCRIPT = f"""
approve legions=2
next
build what=road province=samnium by=cato
build what=level province=campania by=paullus for=crassus
raise province=roma by=cato commander=scipio
raise province=apulia by=paullus commander=marius
{PAY_THE_ARMY}
next
move units=III path=liguria
move units=I,II path=etruria,cisalpina
move units=VII path=umbria,cisalpina
{FIGHT}
next
move units=g3 path=narbonensis
next

dismiss senator=paullus office=aedile
appoint senator=cicero office=aedile
price item=supply amount=13
next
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

approve legions=1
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
next
"""


def play(folder: Path, words: Words) -> list[Path]:
    scenario, path = load_scenario(DEFAULT_SCENARIO), folder / "demo.senate"
    with Session[Game].create(path, scenario.game, scenario.state, SEED) as session:
        for order in _orders(session):
            receipt = session.commit(order)
            if receipt.entry is None:
                raise Problem(*(refusal.why for refusal in receipt.decision.refusals))
        cash_box.settle(session, *debts.debts(session))
        return [path, *write_all(session, folder, words)]


def _orders(session: Session[Game]) -> Iterator[Order]:
    for line in filter(None, SCRIPT.splitlines()):
        if line == FIGHT:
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
