"""The stages of a battle."""

from msgspec.structs import replace

from senate.rome.facts.base import NewsFact, OpenFact, with_battle, with_units, without
from senate.rome.references import FactionId, ProvinceId, UnitId
from senate.rome.state import Battle, Game, Side, Winner


class BattleOpened(NewsFact, frozen=True, tag="rome.battle_opened"):
    province: ProvinceId
    key: str
    attacker: FactionId
    defender: FactionId

    def applied_to(self, game: Game) -> Game:
        battle = Battle(self.province, self.key, (self.attacker,), (self.defender,))
        opened = {**game.battles_opened, self.province: int(self.key.rpartition("/")[2])}
        return replace(game, battles={**game.battles, self.province: battle}, battles_opened=opened)


class BattleJoined(OpenFact, frozen=True, tag="rome.battle_joined"):
    on_the_map = False

    province: ProvinceId
    faction: FactionId
    side: Side

    def applied_to(self, game: Game) -> Game:
        factions = (*game.battles[self.province].factions(self.side), self.faction)
        return with_battle(game, self.province, **{"attacking" if self.side == "attacker" else "defending": factions})


class PlayBegan(OpenFact, frozen=True, tag="rome.play_began"):
    on_the_map = False

    province: ProvinceId
    attacker_pieces: int
    defender_pieces: int

    def applied_to(self, game: Game) -> Game:
        return with_battle(game, self.province, pieces=(self.attacker_pieces, self.defender_pieces))


class ResultEntered(NewsFact, frozen=True, tag="rome.result_entered"):
    province: ProvinceId
    winner: Winner
    attacker_left: int
    defender_left: int
    damaged: tuple[UnitId, ...]

    def applied_to(self, game: Game) -> Game:
        left = (self.attacker_left, self.defender_left)
        return with_battle(game, self.province, winner=self.winner, left=left, lots_owed=self.damaged)


class LotSettled(OpenFact, frozen=True, tag="rome.lot_settled"):
    on_the_map = False

    province: ProvinceId
    unit: UnitId
    disbanded: bool
    by_hand: bool

    def applied_to(self, game: Game) -> Game:
        owed = tuple(unit for unit in game.battles[self.province].lots_owed if unit != self.unit)
        return with_battle(game, self.province, lots_owed=owed)


class LotSetAside(OpenFact, frozen=True, tag="rome.lot_set_aside"):
    """An override leaves a unit undamaged after its lot was seen, so that lot binds it no more."""

    on_the_map = False

    province: ProvinceId
    unit: UnitId

    def applied_to(self, game: Game) -> Game:
        return game


class Retreated(NewsFact, frozen=True, tag="rome.retreated"):
    unit: UnitId
    to: ProvinceId

    def applied_to(self, game: Game) -> Game:
        return with_units(game, [self.unit], province=self.to)


class BattleClosed(OpenFact, frozen=True, tag="rome.battle_closed"):
    province: ProvinceId

    def applied_to(self, game: Game) -> Game:
        return replace(game, battles=without(game.battles, self.province))
