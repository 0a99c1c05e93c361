"""Choices made while setting a game up: who holds office, who leads the legions, and what a new map inherits."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase
from senate.rome.state import CONSUL, Game
from senate.scenario.departures import without_strangers
from senate.scenario.files import load_scenario
from senate.scenario.placeholders import with_legions, with_officers
from senate.scenario.sample import is_sample_text


def with_office(game: Game, senators: Iterable[str], office: str, held: bool) -> Game:
    """Legions that were shared evenly between the consuls stay so. Any other arrangement was chosen, and stands."""
    changed = dict(game.senators)
    for key in senators:
        others = tuple(other for other in changed[key].offices if other != office)
        changed[key] = replace(changed[key], offices=(*others, office) if held else others)
    after = replace(game, senators=changed)
    return shared_between_consuls(after) if office == CONSUL and shared_between_consuls(game) == game else after


def shared_between_consuls(game: Game) -> Game:
    """Evenly, moving as few of Rome's legions as it can. With no consul, none has a commander."""
    legions = [key for key, unit in game.units.items() if unit.faction == game.rome]
    led = {consul: [key for key in legions if game.units[key].commander == consul] for consul in game.holders(CONSUL)}
    commanders: dict[str, str | None] = dict.fromkeys(legions)
    if led:
        for key in (key for key in legions if game.units[key].commander not in led):
            min(led.values(), key=len).append(key)
        while len(most := max(led.values(), key=len)) > len(fewest := min(led.values(), key=len)) + 1:
            fewest.append(most.pop())
        commanders = {key: consul for consul, keys in led.items() for key in keys}
    return replace(
        game, units=game.units | {key: replace(game.units[key], commander=commanders[key]) for key in legions}
    )


def inheriting(blank: Game, earlier: Game) -> Game:
    """A new map keeps the prices and rulings chosen so far, and whatever of the hall is not only the sample's."""
    sample = load_scenario().state
    own = without_sample_money(earlier, sample)
    game = replace(blank, prices=own.prices, rulings=own.rulings, wares=own.wares, stipends=own.stipends)
    if earlier.senators.keys() != sample.senators.keys():
        game = replace(game, senators=earlier.senators, balances=earlier.balances)
    return without_strangers(game)


def without_sample_money(game: Game, sample: Game) -> Game:
    """Less the sample's wares and stipends, unless they were changed."""
    wares = {key: ware for key, ware in game.wares.items() if ware != sample.wares.get(key)}
    usual = sample.stipends.values()
    stipends = {key: one for key, one in game.stipends.items() if not (is_sample_text(key) and one in usual)}
    return replace(game, wares=wares, stipends=stipends)


def made_playable(game: Game) -> tuple[Game, list[Phrase]]:
    """Adds placeholders to a map that has no senators or no legions at all, and says which."""
    game, senators = (game, []) if game.senators else with_officers(game)
    game, legions = (game, []) if game.legions else with_legions(game)
    return game, senators + (legions if game.legions else [phrase("setup-no-legions")])


def ready(state: Any, title: str) -> Any:
    """The opening position under its title, if it was given one, with no province below the lowest level."""
    if not isinstance(state, Game):
        return replace(state, board=replace(state.board, name=Name(title))) if title else state
    lowest = state.rulings.lowest_level
    provinces = {key: replace(land, level=max(land.level, lowest)) for key, land in state.provinces.items()}
    return replace(state, name=Name(title) if title else state.name, provinces=provinces)
