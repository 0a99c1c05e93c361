"""What is true of every sound position."""

from collections.abc import Iterator

from senate.kernel.phrases import Phrase, phrase
from senate.rome.battle.retreat import retreats_owed
from senate.rome.state import Game


def faults(game: Game) -> Iterator[Phrase]:
    if total := sum(game.balances.values()):
        yield phrase("rome-fault-coins", total=total)
    for province in sorted(game.shared_provinces - game.battles.keys()):
        for key in game.garrisons[province]:
            if game.enemies_in(province, game.units[key].faction):
                yield phrase("rome-fault-enemies", unit=key, province=game.province_name(province))
    for province, battle in game.battles.items():
        owed = retreats_owed(game, battle)
        nothing_left_to_do = battle.winner is not None and not battle.lots_owed and not owed
        if nothing_left_to_do or not all(owed.values()) or not set(battle.lots_owed) <= game.units.keys():
            yield phrase("rome-fault-stalled", province=game.province_name(province))
