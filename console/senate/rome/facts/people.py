"""Who is in the hall, and what the organisers know of each."""

from typing import Literal

from msgspec.structs import replace

from senate.rome.facts.base import NewsFact, OpenFact, RomeFact, with_province, with_senators
from senate.rome.references import ProvinceId, SenatorId
from senate.rome.state import Game

Detail = Literal["player", "notes", "brief"]


class Attended(OpenFact, frozen=True, tag="rome.attended"):
    on_the_map = False

    senators: tuple[SenatorId, ...]
    present: bool

    def applied_to(self, game: Game) -> Game:
        return with_senators(game, self.senators, present=self.present)


class PartyJoined(OpenFact, frozen=True, tag="rome.party_joined"):
    on_the_map = False

    senators: tuple[SenatorId, ...]
    party: str

    def applied_to(self, game: Game) -> Game:
        return with_senators(game, self.senators, party=self.party)


class PartyLeft(OpenFact, frozen=True, tag="rome.party_left"):
    on_the_map = False

    senators: tuple[SenatorId, ...]

    def applied_to(self, game: Game) -> Game:
        return with_senators(game, self.senators, party=None)


class GovernorNamed(NewsFact, frozen=True, tag="rome.governor_named"):
    on_the_map = False

    province: ProvinceId
    senator: SenatorId

    def applied_to(self, game: Game) -> Game:
        return with_province(game, self.province, governor=self.senator)


class GovernorLeft(NewsFact, frozen=True, tag="rome.governor_left"):
    on_the_map = False

    province: ProvinceId
    senator: SenatorId

    def applied_to(self, game: Game) -> Game:
        return with_province(game, self.province, governor=None)


class DetailSet(RomeFact, frozen=True, tag="rome.detail_set"):
    senators: tuple[SenatorId, ...]
    detail: Detail
    text: str

    def applied_to(self, game: Game) -> Game:
        return with_senators(game, self.senators, **{self.detail: self.text})


class Proclaimed(NewsFact, frozen=True, tag="rome.proclaimed"):
    on_the_map = False

    text: str

    def applied_to(self, game: Game) -> Game:
        return replace(game, proclamations=(*game.proclamations, self.text))
