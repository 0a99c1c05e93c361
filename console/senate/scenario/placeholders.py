"""Makes a position playable by adding what the rulebook starts with: two consuls, an aedile and six legions."""

from itertools import cycle

from msgspec.structs import replace

from senate.kernel.names import Name, fold, fresh_id
from senate.kernel.phrases import Phrase, phrase
from senate.language import LANGUAGES, words_for
from senate.rome.levy import unused_id
from senate.rome.state import AEDILE, CONSUL, Game, Senator, Unit

STARTING_LEGIONS = 6
STARTING_OFFICES = {CONSUL: 2, AEDILE: 1}
_CITY = ("rome", "roma", "рим")


def with_officers(game: Game) -> tuple[Game, list[Phrase]]:
    added: dict[str, Senator] = {}
    for office, wanted in STARTING_OFFICES.items():
        for number in range(len(game.holders(office)) + 1, wanted + 1):
            names = {code: words_for(code)(f"sheets-placeholder-{office}", number=number) for code in LANGUAGES}
            name = Name(names.pop("en"), names)
            added[fresh_id(name.text, game.senators)] = Senator(name, (office,))
    said = [phrase("sheets-added-senators", names=tuple(senator.name for senator in added.values()))] if added else []
    return replace(game, senators=game.senators | added), said


def with_legions(game: Game, wanted: int = STARTING_LEGIONS) -> tuple[Game, list[Phrase]]:
    """Adds legions at the capital, shared between the consuls, until Rome has `wanted`."""
    camp, missing = capital(game), wanted - len(game.legions)
    if camp is None or missing <= 0:
        return game, []
    consuls = game.holders(CONSUL)
    led = [unit.commander for unit in game.legions.values()]
    added: dict[str, Unit] = {}
    for _ in range(missing):
        key = unused_id(replace(game, units=game.units | added), game.rome)
        commander = min(consuls, key=led.count, default=None)
        led.append(commander)
        added[key] = Unit(game.rome, camp, commander=commander)
    said = phrase("sheets-added-legions", count=missing, units=tuple(added), province=game.province_name(camp))
    return replace(game, units=game.units | added), [said]


def with_commanders(game: Game, legions: list[str]) -> Game:
    """Shares these legions between the consuls."""
    consuls: list[str | None] = [*game.holders(CONSUL)]
    led = {key: replace(game.units[key], commander=consul) for key, consul in zip(legions, cycle(consuls or [None]))}
    return replace(game, units=game.units | led)


def capital(game: Game) -> str | None:
    """Rome's best province with no enemy in it: Rome itself, then a home one, the most developed, the first."""
    held = [key for key, land in game.provinces.items() if land.owner == game.rome]
    free = [key for key in held if not game.enemies_in(key, game.rome)]

    def merit(key: str) -> tuple[bool, bool, int]:
        is_city = any(fold(name) in _CITY for name in game.province_name(key).spellings())
        return is_city, game.provinces[key].home, game.provinces[key].level

    return max(free, key=merit, default=None)
