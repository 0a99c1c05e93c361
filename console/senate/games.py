"""The games that the console hosts. Each one's rules load only when it is played, since launch time counts."""

from typing import Any

from senate.kernel.phrases import bad_input
from senate.kernel.rulebook import Rulebook

DEFAULT_GAME = "rome"
GAMES = ("rome", "gdp", "hegemony", "missiles")
USUAL_MAPS = {"gdp": "europe", "hegemony": "europe", "missiles": "world"}
"""The bundled board of each forum game."""


def rulebook_for(game: str) -> Rulebook[Any]:
    match game:
        case "rome":
            from senate.rome import rulebook as rome

            return rome.RULEBOOK
        case "gdp":
            from senate.forum.gdp import rulebook as gdp

            return gdp.RULEBOOK
        case "hegemony":
            from senate.forum.hegemony import rulebook as hegemony

            return hegemony.RULEBOOK
        case "missiles":
            from senate.forum.missiles import rulebook as missiles

            return missiles.RULEBOOK
    raise bad_input("input-not-a-choice", key="game", word=game, choices=GAMES)
