"""The list of senators, with all that a cast list says of each."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.ledger import BANK
from senate.kernel.names import Name, fold
from senate.kernel.records import LARGEST_NUMBER
from senate.rome.offices import office_id
from senate.rome.people import LONGEST_BRIEF
from senate.rome.state import AEDILE, CONSUL, STATE, Senator
from senate.scenario.directory import Directory
from senate.scenario.offices import office_alike
from senate.scenario.sample import has_sample_cast, is_sample_text, unscripted
from senate.scenario.sheets.cells import Cells, is_blank
from senate.scenario.sheets.contents import Sort, sort_of
from senate.scenario.sheets.draft import Draft, identified
from senate.scenario.sheets.vocabulary import TICKED, Kind, means, plain
from senate.scenario.table import shown

_TRIBUNE = "tribune"
_MOST_COMPARED = 500


class CastRow(Struct, frozen=True):
    """`None` is what the list doesn't speak of. An empty text clears what was there."""

    senator: str
    name: Name
    offices: tuple[str, ...] | None = None
    coins: int | None = None
    player: str | None = None
    party: str | None = None
    provinces: tuple[str, ...] | None = None
    """Those that he governs."""
    notes: str | None = None
    brief: str | None = None


def cast_rows(draft: Draft, rows: list[Cells], keep_unlisted: bool = False) -> Iterator[CastRow]:
    """A senator comes again if a later list speaks of him too."""
    names = {key: senator.name for key, senator in draft.senators.items()}
    parties = {fold(senator.party): senator.party for senator in draft.senators.values() if senator.party}
    provinces = Directory(draft.atlas.names)
    claimed: dict[str, tuple[str, Cells]] = {}
    found = list(identified(rows, names, reserved=(STATE, BANK), people=True))
    listed = {key for key, _, _ in found}
    others = Directory({key: name for key, name in names.items() if key not in listed and keep_unlisted})
    for key, name, row in found:
        if key not in names and len(found) <= _MOST_COMPARED and (alike := _namesake(name.text, others)):
            row.note("senator", "sheets-senator-alike", word=name.text, guess=alike)
        party = "" if is_blank(typed := row.text("party")) or means(typed, "no-party") else typed
        yield CastRow(
            key,
            name,
            offices=_offices(row, draft.senators[key].offices if key in names else ()),
            coins=row.whole("coins", 0, -LARGEST_NUMBER) if "coins" in row else None,
            player=_player(row) if "player" in row else None,
            party=parties.setdefault(fold(party), party) if "party" in row else None,
            provinces=tuple(_governed(key, row, provinces, claimed)) if "governs" in row else None,
            notes=row.prose("notes", LONGEST_BRIEF) if "notes" in row else None,
            brief=row.prose("brief", LONGEST_BRIEF) if "brief" in row else None,
        )


def apply_senators(draft: Draft, rows: list[Cells], keep_unlisted: bool) -> None:
    senators = dict(draft.senators) if keep_unlisted else {}
    own_cast = not keep_unlisted and not any(row.exported_as for row in rows)
    if own_cast and has_sample_cast(draft.base):
        # The sample's stipends would pay the new senators unasked.
        draft.stipends = {key: one for key, one in draft.stipends.items() if not is_sample_text(key)}
    cast = list(cast_rows(draft, rows, keep_unlisted))
    for row in cast:
        old = senators.get(row.senator) or draft.senators.get(row.senator, Senator(row.name))
        said = {key: getattr(row, key) for key in ("name", "offices", "player", "party", "notes", "brief")}
        new = replace(unscripted(old) if own_cast else old, **{k: one for k, one in said.items() if one is not None})
        senators[row.senator] = replace(new, party=new.party or None)
        if row.coins not in (None, draft.balances.get(row.senator, 0)):
            draft.balances[row.senator] = row.coins or 0
    draft.senators = senators
    latest = {row.senator: row.provinces for row in cast if row.provinces is not None}
    governors = {province: senator for senator, provinces in latest.items() for province in provinces}
    for key, land in draft.provinces.items():
        if key in governors or land.governor in latest:
            draft.provinces[key] = replace(land, governor=governors.get(key))


def office_meant(typed: str) -> str | None:
    """One that has powers, in any of its usual spellings."""
    return next((office for office in (AEDILE, CONSUL, _TRIBUNE) if means(typed, office)), None)


def _namesake(name: str, others: Directory) -> str | None:
    """One who stays in the game and may be the same man: a slip apart, or with more or fewer of his names."""
    words = set(plain(name).split())
    spellings = (text for other in islice(others.names.values(), _MOST_COMPARED) for text in other.spellings())
    within = (text for text in spellings if (his := set(plain(text).split())) and (his < words or words < his))
    return others.nearest(name, likeness=85) or next(within, None)


def _player(row: Cells) -> str:
    typed = "" if means(row.raw("player"), "undecided") else row.text("player")
    return "" if is_blank(typed) else typed


def _offices(row: Cells, old: tuple[str, ...]) -> tuple[str, ...] | None:
    ticked = [office for office in TICKED[Kind.SENATORS] if office in row]
    if "offices" not in row and not ticked:
        return None
    listed = _listed_offices(row, old) if "offices" in row else (office for office in old if office not in ticked)
    return tuple(dict.fromkeys((*listed, *(office for office in ticked if row.flag(office)))))


def _listed_offices(row: Cells, old: tuple[str, ...]) -> Iterator[str]:
    held = {office_id(office): office for office in old}

    def is_known(text: str) -> bool:
        return office_id(text) in held or sort_of(text) is Sort.OFFICE or means(text, "senator")

    def are_offices(parts: list[str]) -> bool:
        """Not so in "Keeper of Roads and Bridges", or "candidate for consul and aedile"."""
        return is_known(parts[0]) or (any(map(is_known, parts)) and all(is_known(p) or " " not in p for p in parts))

    for typed in row.parts("offices", lambda text: office_id(text) in held, are_offices):
        office, words = office_meant(typed), plain(typed).split()
        if office is None and office_id(typed) not in held and any(office_meant(w) or means(w, "and") for w in words):
            row.note("offices", "sheets-one-office", word=shown(typed))
        if office is None and (alike := office_alike(plain(typed))):
            row.note("offices", "sheets-office-alike", word=typed, guess=alike)
        if office in (AEDILE, CONSUL):
            yield office
        elif not (means(typed, "senator") or means(typed, "player")):
            # A tribune's title is kept as typed if the veto would know it.
            title = office if office and office_id(typed) != office else typed[:60]
            yield held.get(office_id(typed)) or held.get(office_id(title), title)


def _governed(senator: str, row: Cells, provinces: Directory, claimed: dict[str, tuple[str, Cells]]) -> Iterator[str]:
    for typed in row.parts("governs", provinces.find):
        if (key := row.resolve("governs", typed, provinces, "province")) is None:
            continue
        if key not in claimed or claimed[key][1].listing.grid is not row.listing.grid:
            claimed[key] = senator, row
            yield key
        elif claimed[key][0] != senator:
            row.problem("governs", "sheets-two-governors", word=typed, row=str(claimed[key][1].number))
