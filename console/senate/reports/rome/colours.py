"""Each faction's colour, wherever a map is drawn."""

from itertools import cycle

from senate.rome.state import Game

ROMAN = ("#b5382f", "#2b2b33", "#c2571f", "#a0306b")
BARBARIAN = ("#4f8a4b", "#3d7ca6", "#c79a2e", "#2f9189", "#8a6a45", "#6c6fb5", "#8c9a3a", "#b06f8c", "#667785")


def faction_colours(game: Game) -> dict[str, str]:
    """The faction's own, or else the next in our palette."""
    palettes = {"roman": cycle(ROMAN), "barbarian": cycle(BARBARIAN)}
    usual = {key: next(palettes[faction.kind]) for key, faction in game.factions.items()}
    return {key: faction.colour or usual[key] for key, faction in game.factions.items()}
