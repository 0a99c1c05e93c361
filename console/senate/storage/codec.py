"""Turns one game's states and acts into JSON and back, checking what it reads."""

import operator
from functools import reduce
from typing import Any, Generic

import msgspec

from senate.kernel.log import Act, TypedAct
from senate.kernel.rulebook import Rulebook, State


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Codec(Generic[State]):
    """Reading raises `msgspec.DecodeError` for anything that is not this game's."""

    def __init__(self, rulebook: Rulebook[State]) -> None:
        act: Any = TypedAct
        orders, facts = reduce(operator.or_, rulebook.orders), reduce(operator.or_, rulebook.facts)
        self._acts = msgspec.json.Decoder(tuple[act[orders, facts], ...])
        self._state = msgspec.json.Decoder(rulebook.state_type)

    def acts(self, text: str) -> tuple[Act, ...]:
        acts: tuple[Act, ...] = self._acts.decode(text)
        return acts

    def state(self, text: str) -> State:
        return self._state.decode(text)
