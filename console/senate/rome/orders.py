"""How an order declares itself, beside its rule. The rulebook, the batch, the help and the menu follow from this."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct

from senate.kernel.phrases import Refusal
from senate.kernel.records import Order
from senate.kernel.rulebook import Outcome
from senate.rome.state import Game

Judge = TypeVar("Judge", bound=Callable[..., Iterator[Outcome]])
Options = Callable[[Game, str, Sequence[str]], Iterator[Order]]


class Group(StrEnum):
    """Where the menu and the help list an order."""

    SENATE = "senate"
    SITTING = "sitting"
    PEOPLE = "people"
    ECONOMY = "economy"
    WAR = "war"
    FACTIONS = "factions"
    EDITS = "edits"
    GAME = ""


class Post(StrEnum):
    """One volunteer's job, at a screen that players can see."""

    TILL = "till"
    MAP = "map"
    BATTLES = "battles"
    CHAIR = "chair"


class Rule(Struct, frozen=True):
    judge: Callable[..., Iterator[Outcome]]
    group: Group
    batches: bool
    nests: bool
    """It only carries out other orders, each of which brings its own aftermath."""
    takes_lots: bool
    post: Post | None
    """Who may give it, besides the organisers."""


DECLARED: dict[type[Order], Rule] = {}
OPTIONS: dict[type[Order], Options] = {}


def rule(
    group: Group, *, batches: bool = False, nests: bool = False, post: Post | None = None
) -> Callable[[Judge], Judge]:
    """Makes a function of `game`, `order` and perhaps `lots` the rule for the type of order that it takes."""

    def declare(judge: Judge) -> Judge:
        takes = inspect.signature(judge, eval_str=True).parameters
        DECLARED[takes["order"].annotation] = Rule(judge, group, batches, nests, "lots" in takes, post)
        return judge

    return declare


def options_of(kind: type[Order]) -> Callable[[Options], Options]:
    """Makes a function of `game`, `faction` and some of its `units` the list of the legal orders of a kind."""
    return lambda options: OPTIONS.setdefault(kind, options)


def unopposed(outcomes: Iterable[Outcome]) -> bool:
    return not any(isinstance(outcome, Refusal) for outcome in outcomes)


def in_menu_order() -> list[type[Order]]:
    def place(order: type[Order]) -> tuple[int, int, str]:
        return list(Group).index(DECLARED[order].group), order.__module__.count("."), order.__module__

    return sorted(DECLARED, key=place)
