"""The ways to colour the map. Each also has a hatch or a figure, so none relies on colour alone."""

from itertools import cycle

from msgspec import Struct
from PySide6.QtCore import Qt

from senate.desktop.kit.theme import Theme, mixed
from senate.desktop.maps.ground import Fill
from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase
from senate.reports.rome.colours import faction_colours
from senate.rome import levy
from senate.rome.building import buildable
from senate.rome.references import name_of
from senate.rome.settings import Item
from senate.rome.state import Game
from senate.rome.supply import near_provinces

OVERLAYS = ("ownership", "development", "supply", "building")
ICONS = {"level": "pillar", "road": "sign-direction", "fort": "chess-rook", "legion": "shield-plus", "coins": "cash"}
_Brush = Qt.BrushStyle
_HATCHES = (
    *(_Brush.BDiagPattern, _Brush.HorPattern, _Brush.FDiagPattern, _Brush.VerPattern),
    *(_Brush.DiagCrossPattern, _Brush.Dense7Pattern, _Brush.CrossPattern, _Brush.Dense6Pattern),
)

Badge = tuple[str, str]
"""An icon, and any figure beside it."""


class Overlay(Struct, frozen=True):
    fills: dict[str, Fill]
    badges: dict[str, tuple[Badge, ...]]
    legend: tuple[tuple[Fill, Name | Phrase], ...]


def overlay(game: Game, kind: str, theme: Theme) -> Overlay:
    def tint(colour: str, share: float = 0.55) -> str:
        return mixed(theme.colour("land"), theme.colour(colour), share).name()

    lands = game.provinces
    if kind == "supply":
        near, far = Fill(tint("#3f9a5c")), Fill(tint("#c98a2b", 0.35), Qt.BrushStyle.BDiagPattern)
        linked = near_provinces(game, game.rome)
        items = {key: Item.SUPPLY if key in linked else Item.SUPPLY_FAR for key in lands}
        fills = {Item.SUPPLY: near, Item.SUPPLY_FAR: far}
        return Overlay(
            {key: fills[item] for key, item in items.items()},
            {key: ((ICONS["coins"], str(game.prices[item])),) for key, item in items.items()},
            tuple((fill, phrase(f"legend-{item}", price=game.prices[item])) for item, fill in fills.items()),
        )
    if kind == "building":
        free, done = Fill(tint("#3f9a5c")), Fill(tint("#8a8174", 0.4), Qt.BrushStyle.BDiagPattern)
        romes = [key for key, land in lands.items() if land.owner == game.rome]
        left = {key: (*buildable(game, key), *(() if any(levy.obstacles(game, key)) else ("legion",))) for key in romes}
        return Overlay(
            {key: free if buildable(game, key) else done for key in romes},
            {key: tuple((ICONS[what], "") for what in whats) for key, whats in left.items()},
            ((free, phrase("legend-can-build")), (done, phrase("legend-cannot-build"))),
        )
    badges = {key: _structures(game, key, with_zero=kind == "development") for key in lands}
    if kind == "development":
        levels = sorted({land.level for land in lands.values()})
        shades = {level: Fill(tint("#2f7fb5", 0.75 * level / max(levels[-1], 1))) for level in levels}
        legend = tuple((fill, phrase("legend-level", level=level)) for level, fill in shades.items())
        return Overlay({key: shades[land.level] for key, land in lands.items()}, badges, legend)
    colours, hatches = faction_colours(game), cycle(_HATCHES)
    styles = {
        key: Fill(tint(colour, 0.62), None, key) if key == game.rome else Fill(tint(colour, 0.48), next(hatches), key)
        for key, colour in colours.items()
    }
    on_the_map = {land.owner for land in lands.values()} | {unit.faction for unit in game.units.values()}
    return Overlay(
        {key: styles[land.owner] for key, land in lands.items() if land.owner},
        badges,
        tuple((fill, name_of(game, "faction", key)) for key, fill in styles.items() if key in on_the_map),
    )


def _structures(game: Game, province: str, with_zero: bool) -> tuple[Badge, ...]:
    land = game.provinces[province]
    present = ((land.level or with_zero, "level", str(land.level)), (land.road, "road", ""), (land.fort, "fort", ""))
    return tuple((ICONS[what], figure) for there, what, figure in present if there)
