"""Offices as a scenario or a sheet spells them."""

from senate.kernel.names import fold
from senate.rome.offices import OFFICES, office_id
from senate.rome.state import AEDILE, CONSUL
from senate.scenario.directory import Directory

_SPELLINGS = tuple(spelling for office in (AEDILE, CONSUL) for spelling in OFFICES[office].spellings())


def office_as_kept(typed: str) -> str:
    """The rules know two offices, however they are spelled. Any other is kept as typed."""
    return office_id(typed) if fold(typed) in _SPELLINGS else typed.strip()


def office_alike(typed: str) -> str | None:
    """Organisers may invent offices, but one that is nearly an aedile's or a consul's is probably a slip."""
    if fold(typed) in _SPELLINGS:
        return None
    # A proconsul is no misspelt consul.
    return Directory.of(one for one in _SPELLINGS if abs(len(one) - len(typed)) < 2).nearest(typed, likeness=75)
