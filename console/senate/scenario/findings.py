"""What is wrong or doubtful in a scenario, and where."""

from enum import StrEnum

from msgspec import Struct

from senate.kernel.phrases import Phrase


class Severity(StrEnum):
    ERROR = "error"
    """The game can't start."""
    WARNING = "warning"
    """It plays, but probably not as meant."""


class Finding(Struct, frozen=True):
    severity: Severity
    phrase: Phrase
    key: str = ""
    """Where it stands in a scenario file: `provinces.roma.owner`."""
    place: str | None = None
    unit: str | None = None


def error(what: Phrase, key: str = "", *, place: str | None = None, unit: str | None = None) -> Finding:
    return Finding(Severity.ERROR, what, key, place, unit)


def warning(what: Phrase, key: str = "", *, place: str | None = None, unit: str | None = None) -> Finding:
    return Finding(Severity.WARNING, what, key, place, unit)
