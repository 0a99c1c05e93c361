"""Who fights on which side."""

from collections.abc import Iterable, Iterator

from senate.kernel.phrases import Phrase, Refusal, bad_input
from senate.rome.objections import by_our_ruling
from senate.rome.state import SIDES, Battle, Game, Side


def battle_in(game: Game, province: str) -> Battle:
    if province not in game.battles:
        raise bad_input("rome-input-no-battle", province=game.province_name(province))
    return game.battles[province]


def undecided_battle_in(game: Game, province: str) -> Battle:
    battle = battle_in(game, province)
    if battle.winner is not None:
        raise bad_input("rome-input-result-entered", province=game.province_name(province))
    return battle


def units_of(game: Game, battle: Battle, side: Side) -> list[str]:
    factions = battle.factions(side)
    return [key for key in game.garrisons.get(battle.province, ()) if game.units[key].faction in factions]


def opposite(side: Side) -> Side:
    return "defender" if side == "attacker" else "attacker"


def losing_side(battle: Battle) -> Side:
    """On a draw, the attackers withdraw."""
    return "defender" if battle.winner == "attacker" else "attacker"


def at_war(game: Game, factions: Iterable[str], others: Iterable[str]) -> bool:
    rivals = tuple(others)
    return any(game.are_enemies(faction, rival) for faction in factions for rival in rivals)


def sides_opposed(game: Game, battle: Battle, faction: str) -> list[Side]:
    """The sides that hold an enemy of a faction: one if it would fight, none if it would stand by."""
    return [side for side in SIDES if at_war(game, [faction], battle.factions(side))]


def third_side(game: Game, province: str, faction: str) -> Iterator[Refusal]:
    battle = game.battles.get(province)
    if battle and len(sides_opposed(game, battle, faction)) > 1:
        yield third_side_refusal(game, province)


def third_side_refusal(game: Game, province: str) -> Refusal:
    why = Phrase("rome-refusal-battle_open-third", {"province": game.province_name(province)}, ruling=True)
    return Refusal("battle_open", why, firm=True)


def latecomers(game: Game, province: str, faction: str) -> Iterator[Refusal]:
    """Nobody joins a battle once play has begun."""
    battle = game.battles.get(province)
    if battle and battle.pieces and len(sides_opposed(game, battle, faction)) == 1:
        yield by_our_ruling("battle_open", "begun", province=game.province_name(province))
