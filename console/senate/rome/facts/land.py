"""What happens to provinces and the map."""

from typing import Literal

from msgspec.structs import replace

from senate.kernel.atlas import Link
from senate.kernel.names import Name
from senate.rome.facts.base import NewsFact, OpenFact, with_province
from senate.rome.references import FactionId, ProvinceId, UnitId
from senate.rome.state import Capture, Game

Structure = Literal["level", "road", "fort"]


class Built(NewsFact, frozen=True, tag="rome.built"):
    province: ProvinceId
    what: Structure
    level: int

    def applied_to(self, game: Game) -> Game:
        structure: dict[str, int] = {"level": self.level} if self.what == "level" else {self.what: True}
        return with_province(game, self.province, built=True, **structure)


class Captured(NewsFact, frozen=True, tag="rome.captured"):
    province: ProvinceId
    faction: FactionId
    loser: FactionId | None
    capture: Capture
    bounty_paid: bool

    def applied_to(self, game: Game) -> Game:
        return with_province(
            game, self.province, owner=self.faction, capture=self.capture, bounty_paid=self.bounty_paid
        )


class Plundered(NewsFact, frozen=True, tag="rome.plundered"):
    province: ProvinceId
    unit: UnitId
    faction: FactionId
    level: int

    def applied_to(self, game: Game) -> Game:
        return with_province(game, self.province, level=self.level, road=False, fort=False)


class ProvinceSet(OpenFact, frozen=True, tag="rome.province_set"):
    """One value set by hand."""

    province: ProvinceId
    field: Literal["owner", "home", "level", "road", "fort", "producing", "built", "raised", "bounty_paid"]
    value: bool | int | str | None

    def applied_to(self, game: Game) -> Game:
        return with_province(game, self.province, **{self.field: self.value})


class CaptureSet(OpenFact, frozen=True, tag="rome.capture_set"):
    on_the_map = False

    province: ProvinceId
    capture: Capture | None

    def applied_to(self, game: Game) -> Game:
        return with_province(game, self.province, capture=self.capture)


class GoodsSet(OpenFact, frozen=True, tag="rome.goods_set"):
    on_the_map = False

    province: ProvinceId
    goods: str

    def applied_to(self, game: Game) -> Game:
        return with_province(game, self.province, goods=Name(self.goods))


class ProvinceRenamed(OpenFact, frozen=True, tag="rome.province_renamed"):
    province: ProvinceId
    name: str
    before: Name

    def applied_to(self, game: Game) -> Game:
        place = replace(game.atlas.places[self.province], name=Name(self.name))
        return replace(game, atlas=replace(game.atlas, places={**game.atlas.places, self.province: place}))


class BorderSet(OpenFact, frozen=True, tag="rome.border_set"):
    province: ProvinceId
    other: ProvinceId
    link: Link
    length: int

    def applied_to(self, game: Game) -> Game:
        return replace(game, atlas=game.atlas.relinked(self.province, self.other, self.link, self.length))
