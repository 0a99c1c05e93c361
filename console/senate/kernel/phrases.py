"""Things to say, as codes with parameters. `senate.language` puts them into words."""

from typing import TypeAlias

from msgspec import Struct

from senate.kernel.names import Name

Parameter: TypeAlias = "int | str | Name | Phrase | tuple[Parameter, ...]"


class Phrase(Struct, frozen=True):
    """A catalogue key and its parameters. `ruling` marks what rests on our ruling rather than on the rulebook."""

    key: str
    parameters: dict[str, Parameter]
    ruling: bool = False


def phrase(key: str, /, **parameters: Parameter) -> Phrase:
    return Phrase(key, parameters)


def by_ruling(key: str, /, **parameters: Parameter) -> Phrase:
    return Phrase(key, parameters, ruling=True)


class Refusal(Struct, frozen=True):
    """One objection of the rules to an order. An override lifts it, unless it is `firm`."""

    code: str
    why: Phrase
    firm: bool = False


class Problem(Exception):
    """A failure that the user can understand and mend. Every face shows its phrases, and no traceback."""

    def __init__(self, *phrases: Phrase) -> None:
        super().__init__(*phrases)
        self.phrases = phrases


class BadInput(Problem):
    """Input that makes no sense, so no override admits it."""


def bad_input(key: str, /, **parameters: Parameter) -> BadInput:
    return BadInput(Phrase(key, parameters))
