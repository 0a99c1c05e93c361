"""The games that the console hosts. Each one's rules load only when it is played."""

from importlib import import_module
from typing import Any

from senate.kernel.phrases import bad_input
from senate.kernel.rulebook import Rulebook

DEFAULT_GAME = "rome"
_MODULES = {
    "rome": "senate.rome.rulebook",
    "gdp": "senate.forum.gdp.rulebook",
    "hegemony": "senate.forum.hegemony.rulebook",
    "missiles": "senate.forum.missiles.rulebook",
}
GAMES = tuple(_MODULES)


def rulebook_for(game: str) -> Rulebook[Any]:
    if game not in _MODULES:
        raise bad_input("input-not-a-choice", key="game", word=game, choices=GAMES)
    rulebook: Rulebook[Any] = import_module(_MODULES[game]).RULEBOOK
    return rulebook
