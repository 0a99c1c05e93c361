"""One whole game on the real rules, and the tally of it."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, field

from senate.checkers_engine.outcomes import draw_outcome
from senate.kernel.ledger import BANK, Payment
from senate.kernel.lots import Lots, lot_value
from senate.kernel.phrases import Problem, Refusal, phrase
from senate.kernel.records import Fact, Order
from senate.players import curia
from senate.players.barbarians import aims_of, best_retreat, plan_turn
from senate.players.legions import Campaign
from senate.rome.battle.checkers import pieces
from senate.rome.battle.lots import Lot
from senate.rome.battle.result import Result
from senate.rome.battle.retreat import retreats_owed
from senate.rome.cycle import MILITARY, Next, following_phase
from senate.rome.facts.base import apply
from senate.rome.facts.land import Captured
from senate.rome.rulebook import rules
from senate.rome.state import Battle, Game, Phase

WARLIKE, BUILDS = 2 / 3, 3 / 4
"""The share of cycles in which the Senate is so minded."""
_SIDES = 10**6


class Tally(Struct):
    series: dict[str, list[int]] = field(default_factory=dict)
    """Each figure, at the end of each cycle."""
    broke_in: int | None = None
    """The first cycle in which the treasury could not pay every legion."""
    coins: int = 0
    """The most that the treasury and the players ever held together."""
    turns: list[list[int]] = field(default_factory=list)
    """For each turn with battles at the board, the number of moves in each."""
    captures: Counter[str] = field(default_factory=Counter)
    refused: int = 0
    """Orders that the rules refused, and that were left out."""


def play(opening: Game, cycles: int, seed: int, number: int) -> Tally:
    """Chance hangs on what it is drawn for, so under other prices the same battle has the same luck."""
    return _Playing(opening, f"rehearsal/{seed}/{number}").through(cycles)


class _Playing:
    def __init__(self, game: Game, seed: str) -> None:
        self.game, self._seed, self._lots, self._tally = game, seed, Lots(seed), Tally()
        self._count_coins()

    def through(self, cycles: int) -> Tally:
        for done in range(cycles):
            if done:
                self._insist(Next())
            for name, value in self._cycle().items():
                self._tally.series.setdefault(name, []).append(value)
        return self._tally

    def _cycle(self) -> dict[str, int]:
        """From whichever phase it is in."""
        mood = curia.Mood(self._chance("war") < WARLIKE, self._chance("works") < BUILDS)
        battles, unpaid = 0, None
        while True:
            moves = self._settle_battles()
            self._give_all(curia.magistrates(self._now))
            if self.game.phase is not Phase.SENATE:
                self._pay()
            if self.game.phase in MILITARY and unpaid is None:
                unpaid = len(self._unpaid())
            self._take_turn(mood)
            if moves := moves + self._settle_battles():
                self._tally.turns.append(moves)
                battles += len(moves)
            if following_phase(self.game) is Phase.SENATE:
                break
            self._insist(Next())
        game = self.game
        return {
            "treasury": curia.treasury(game),
            "rome_provinces": sum(land.owner == game.rome for land in game.provinces.values()),
            "legions": len(curia.army_of(game, game.rome)),
            "unpaid_legions": unpaid or 0,
            "battles": battles,
        }

    def _pay(self) -> None:
        # The provinces' income comes only as the economy ends, so nobody dips into his own purse before it has.
        self._give_all(curia.pay(self._now))
        if self.game.phase in MILITARY:
            if self._unpaid() and self._tally.broke_in is None:
                self._tally.broke_in = self.game.cycle
            self._give_all(curia.pay(self._now, from_purses=True))

    def _take_turn(self, mood: curia.Mood) -> None:
        game = self.game
        if game.phase is Phase.ECONOMY and not self._unpaid():
            self._give_all(curia.recruit(self._now, mood))
            self._give_all(curia.build(self._now, mood))
        elif game.phase is Phase.ROMANS:
            expands = mood.warlike and curia.can_expand(game)
            for faction in dict.fromkeys(unit.faction for unit in game.legions.values()):
                self._give_all(Campaign(self._now, faction, expands=expands and faction == game.rome).orders())
        elif game.phase is Phase.BARBARIANS:
            self._give_all(step.order for step in plan_turn(game, aims_of(game)).steps)

    def _settle_battles(self) -> list[int]:
        """Returns the length of each game of checkers."""
        moves: list[int] = []
        while self.game.battles:
            # A retreat may be the last way out of another battle, so one that is under way is finished first.
            self._insist(self._next_in(min(self.game.battles.values(), key=lambda one: one.winner is None), moves))
        return moves

    def _next_in(self, battle: Battle, moves: list[int]) -> Order:
        game = self.game
        if battle.lots_owed:
            return Lot(battle.lots_owed[0])
        for unit in retreats_owed(game, battle):
            if retreat := best_retreat(game, game.units[unit].faction):
                return retreat
        attackers, defenders = pieces(game, battle)
        outcome = draw_outcome(max(attackers, 1), max(defenders, 1), self._chance(battle.key))
        moves.append(outcome.plies)
        left = min(outcome.attacker_left, attackers), min(outcome.defender_left, defenders)
        return Result(battle.province, outcome.winner, *left)

    def _now(self) -> Game:
        return self.game

    def _unpaid(self) -> list[str]:
        return [key for key in curia.army_of(self.game, self.game.rome) if not self.game.units[key].supplied]

    def _chance(self, subject: str) -> float:
        return (lot_value(self._seed, f"{self.game.cycle}:{subject}", _SIDES) - 1) / _SIDES

    def _give_all(self, orders: Iterable[Order]) -> None:
        for order in orders:
            refused = self._give(order)
            self._tally.refused += bool(refused)

    def _insist(self, order: Order) -> None:
        if refusals := self._give(order):
            raise Problem(phrase("rehearsal-stuck", cycle=self.game.cycle), refusals[0].why)

    def _give(self, order: Order) -> list[Refusal]:
        outcomes = list(rules(self.game, order, self._lots))
        refusals = [outcome for outcome in outcomes if isinstance(outcome, Refusal)]
        for fact in () if refusals else (outcome for outcome in outcomes if isinstance(outcome, Fact)):
            self.game = apply(self.game, fact)
            if isinstance(fact, Captured):
                self._tally.captures[fact.province] += 1
            elif isinstance(fact, Payment) and fact.target != BANK:
                self._count_coins()
        return refusals

    def _count_coins(self) -> None:
        held = sum(amount for account, amount in self.game.balances.items() if account != BANK and amount > 0)
        self._tally.coins = max(self._tally.coins, held)
