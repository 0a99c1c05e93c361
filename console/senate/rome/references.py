"""The things that a Rome order may name."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from senate.kernel.ledger import BANK
from senate.kernel.names import Name, matches
from senate.kernel.phrases import bad_input
from senate.kernel.records import Refers
from senate.rome.offices import office_name
from senate.rome.state import BANK_NAME as BANK_NAME
from senate.rome.state import STATE, Game
from senate.rome.state import STATE_NAME as STATE_NAME

ProvinceId = Annotated[str, Refers("province")]
UnitId = Annotated[str, Refers("unit")]
SenatorId = Annotated[str, Refers("senator")]
FactionId = Annotated[str, Refers("faction")]
AccountId = Annotated[str, Refers("account")]
PayerId = Annotated[str, Refers("payer")]
"""An account that can buy: a senator or the state."""
GovernorId = Annotated[str, Refers("governor")]
"""A senator, or `NOBODY`."""
WareId = Annotated[str, Refers("ware")]
QuestionId = Annotated[str, Refers("question")]
OfficeId = Annotated[str, Refers("office")]
"""For facts alone: an order may invent an office."""

NOBODY = "none"


class _UnitNames(Mapping[str, Name]):
    """Made as they are asked for, since nearly every order names its units by id."""

    def __init__(self, game: Game) -> None:
        self._units = game.units

    def __getitem__(self, key: str) -> Name:
        return self._units[key].name or Name(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._units)

    def __len__(self) -> int:
        return len(self._units)


def directory(game: Game, kind: str) -> Mapping[str, Name]:
    match kind:
        case "province":
            return game.atlas.names
        case "unit":
            return _UnitNames(game)
        case "faction":
            return {key: faction.name for key, faction in game.factions.items() if not faction.dissolved}
        case "senator":
            return {key: senator.name for key, senator in game.senators.items()}
        case "payer":
            return {STATE: STATE_NAME, **directory(game, "senator")}
        case "account":
            return {**directory(game, "payer"), BANK: BANK_NAME}
        case "governor":
            return {NOBODY: Name("nobody", {"ru": "никто"}), **directory(game, "senator")}
        case "office":
            return {office: office_name(office) for senator in game.senators.values() for office in senator.offices}
        case "ware":
            return {key: ware.name for key, ware in game.wares_on_sale.items()}
        case "question":
            return {key: name_of(game, kind, key) for key in game.questions}
    raise KeyError(kind)


def name_of(game: Game, kind: str, key: str) -> Name:
    """What to call a thing, even one that is gone. A unit goes by its id, as on its counter and card."""
    if kind == "province":
        return game.atlas.distinct_names.get(key) or Name(key)
    if kind == "faction" and key in game.factions:
        return game.faction_names[key]
    if kind == "office":
        return office_name(key)
    if kind == "ware" and key in game.wares:
        return game.wares[key].name
    if kind == "question" and (question := game.questions.get(key)):
        return office_name(question.office) if question.office else Name(question.text)
    if kind in ("senator", "payer", "account", "governor"):
        return game.account_names.get(key) or Name(key)
    return Name(key)


def unit_title(game: Game, key: str) -> Name:
    """For the hall, where a counter must be found: "Ferrata (IV)", or the id alone if the unit has no name."""
    name = game.units[key].name if key in game.units else None
    if name is None or name.text == key:
        return Name(key)
    return Name(f"{name.text} ({key})", {language: f"{text} ({key})" for language, text in name.translations.items()})


def require_unused(game: Game, kind: str, key: str) -> None:
    if matches(key, {other: Name(other) for other in directory(game, kind)}):
        raise bad_input("rome-input-id-taken", word=key)


def require_legions(game: Game, units: tuple[str, ...]) -> None:
    require_distinct(units)
    for unit in units:
        if not game.is_legion(unit):
            raise bad_input("rome-input-not-a-legion", unit=unit)


def require_distinct(units: tuple[str, ...]) -> None:
    for unit, times in Counter(units).items():
        if times > 1:
            raise bad_input("rome-input-unit-twice", unit=unit)


def require_distinct_senators(game: Game, senators: Iterable[str]) -> None:
    for senator, times in Counter(senators).items():
        if times > 1:
            raise bad_input("rome-input-senator-twice", senator=name_of(game, "senator", senator))
