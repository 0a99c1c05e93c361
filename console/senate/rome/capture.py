"""Taking a province, and the bounty for it."""

from collections.abc import Iterator, Sequence

from senate.kernel.ledger import BANK
from senate.kernel.records import Fact
from senate.rome.facts.land import Captured
from senate.rome.facts.money import PaidOut
from senate.rome.loyalty import sway
from senate.rome.settings import Item
from senate.rome.state import STATE, Capture, Game


def capture(game: Game, province: str, units: Sequence[str]) -> Iterator[Fact]:
    """The first unit's faction takes an enemy province where nobody resists; its commander gets any bounty."""
    leader, land = game.units[units[0]], game.provinces[province]
    if not game.are_enemies(leader.faction, land.owner) or game.enemies_in(province, leader.faction):
        return
    bounty = game.is_roman(leader.faction) and pays_bounty(game, province)
    taken = Capture(game.cycle, from_romans=game.is_roman(land.owner))
    yield Captured(province, leader.faction, land.owner, taken, land.bounty_paid or bounty)
    if bounty and game.prices[Item.BOUNTY]:
        yield PaidOut(BANK, leader.commander or STATE, game.prices[Item.BOUNTY], "bounty", province)
    yield from sway(game, units, game.rulings.loyalty_capture, "capture")


def pays_bounty(game: Game, province: str) -> bool:
    land = game.provinces[province]
    return not (game.is_roman(land.owner) or land.home or (land.bounty_paid and game.rulings.bounty_once))
