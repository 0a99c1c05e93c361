"""The address on a battle's sheet. It names the battle and holds no secret, since the players see the sheet."""

from urllib.parse import quote

from senate.rome.state import Battle, Game

BATTLE_PATH = "/b/"


def battle_code(key: str) -> str:
    """A battle's key as one part of an address."""
    return key.replace("/", "~")


def battle_path(code: str) -> str:
    return f"{BATTLE_PATH}{quote(code, safe='')}"


def open_battle(game: Game, code: str) -> Battle | None:
    return next((battle for battle in game.battles.values() if battle_code(battle.key) == code), None)
