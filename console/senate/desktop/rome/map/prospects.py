"""Where the selected units can go, and what the map says of a march while the pointer is on its goal."""

from msgspec.structs import replace

from senate.desktop.coins import coins
from senate.desktop.console import Console
from senate.desktop.rome.map.marching import Preview
from senate.kernel.phrases import BadInput
from senate.outside_undo import publicity
from senate.reports.rome import overdrafts
from senate.rome.facts.land import Captured
from senate.rome.facts.money import Bought
from senate.rome.movement import Move
from senate.rome.reach import reachable
from senate.rome.state import Game
from senate.views import public
from senate.views.discretion import discretion_of


class Prospects:
    """They hold for one position and one selection."""

    def __init__(self, console: Console[Game], units: tuple[str, ...]) -> None:
        self._console, self._leader = console, console.state.units[units[0]]
        # As the players know it. Else a legion for which no province lit up would be known to be mutinous.
        known = public.without_secrets(console.state, publicity.publishes_loyalty(console.session))
        self.routes = reachable(replace(known, rulings=replace(known.rulings, enforce_funds=False)), units)

    def preview(self, order: Move) -> Preview | None:
        console = self._console
        game, words, quote = console.state, console.ui.words, console.quote(order)
        if isinstance(quote, BadInput):
            return None
        quote = replace(quote, objections=discretion_of(console.session).refusals(quote.objections))
        lines = [" › ".join(console.name("province", key) for key in order.path[-6:])]
        if route := self.routes.get(order.path[-1]):
            lines.append(words("march-steps", steps=route.steps, allowed=route.steps + route.steps_left))
        if quote.ok:
            taken = tuple(game.province_name(fact.province) for fact in quote.facts if isinstance(fact, Captured))
            lines += [words("march-takes", provinces=taken)] if taken else []
            lines += [words("march-battle")] if game.enemies_in(order.path[-1], self._leader.faction) else []
            payers = {self._payer_of(fact): None for fact in quote.facts if isinstance(fact, Bought)}
            lines.append(coins(console, quote.cost, quote.payout))
            lines += [words("march-fare", payers=tuple(payers))] if payers else []
            lines += map(words.say, overdrafts.warnings(console.session.state, quote))
        lines += [words.say(refusal.why) for refusal in quote.refusals[:2]]
        return (self._leader.province, *order.path), "\n".join(filter(None, lines)), quote.ok

    def _payer_of(self, fare: Bought) -> str:
        console = self._console
        by, account = console.name("senator", fare.by), console.name("payer", fare.source)
        return account if fare.by in (None, fare.source) else console.ui.words("march-for", by=by, account=account)
