"""The offices, however they are spelled."""

from senate.kernel.names import Name, fold
from senate.rome.state import AEDILE, CONSUL, Game

OFFICES = {
    CONSUL: Name("consul", {"ru": "консул"}),
    AEDILE: Name("aedile", {"ru": "эдил"}),
    "praetor": Name("praetor", {"ru": "претор"}),
    "quaestor": Name("quaestor", {"ru": "квестор"}),
    "censor": Name("censor", {"ru": "цензор"}),
    "tribune": Name("tribune", {"ru": "трибун"}),
    "dictator": Name("dictator", {"ru": "диктатор"}),
}
"""Consuls command, aediles buy and tribunes veto. Organisers may invent others."""


def office_id(typed: str) -> str:
    return next((key for key, name in OFFICES.items() if fold(typed) in name.spellings()), fold(typed))


def office_name(office: str) -> Name:
    return OFFICES.get(office_id(office)) or Name(office)


def office_title(office: str) -> Name:
    """For a table, where ours and those that the organisers spelled must begin alike."""
    name = office_name(office)
    return Name(_capital(name.text), {language: _capital(text) for language, text in name.translations.items()})


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_held(game: Game, typed: str, by: str | None = None) -> str:
    """A scenario keeps its own spelling of an office, so an order takes that of a holder, `by` before any other."""
    wanted = office_id(typed)
    senators = (*([game.senators[by]] if by else []), *game.senators.values())
    return next((office for senator in senators for office in senator.offices if office_id(office) == wanted), wanted)


def in_office(game: Game, senator: str, typed: str) -> bool:
    return office_id(typed) in map(office_id, game.senators[senator].offices)
