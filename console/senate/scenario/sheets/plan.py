"""Works out what an import would do. Nothing changes until a face takes the plan's position."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.atlas import Atlas
from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.rome.state import Game
from senate.scenario import placeholders
from senate.scenario.checks import Severity, findings
from senate.scenario.files import load_scenario
from senate.scenario.rome_format import ROME
from senate.scenario.sheets import carried
from senate.scenario.sheets.cast import apply_senators
from senate.scenario.sheets.cells import Cells
from senate.scenario.sheets.draft import Draft
from senate.scenario.sheets.grids import Grid, Progress, unheard
from senate.scenario.sheets.listings import Listing
from senate.scenario.sheets.people import apply_legions, enlist_commanders
from senate.scenario.sheets.prices import apply_prices
from senate.scenario.sheets.provinces import apply_provinces
from senate.scenario.sheets.reading import in_reading_order, listings_in, rows_of
from senate.scenario.sheets.remarks import Guess, Remark, Remarks, TooManyProblems
from senate.scenario.sheets.stipends import apply_stipends
from senate.scenario.sheets.vocabulary import Kind, named
from senate.scenario.sheets.written import lands_by_governor
from senate.scenario.starting import inheriting, without_sample_money

_NOTHING = Game(name=ROME, atlas=Atlas({}), factions={}, provinces={})


class Tally(Struct, frozen=True):
    kind: Kind
    added: int
    changed: int
    removed: int

    @property
    def phrase(self) -> Phrase:
        counts = {"added": self.added, "changed": self.changed, "removed": self.removed}
        parts = tuple(phrase(f"sheets-tally-{what}", count=count) for what, count in counts.items() if count)
        return phrase("sheets-tally", list=named(self.kind), parts=parts or phrase("sheets-tally-same"))


class Plan(Struct, frozen=True):
    state: Game | None
    """`None` if there are problems."""
    listings: list[Listing]
    problems: list[Remark]
    notes: list[Remark]
    tallies: tuple[Tally, ...] = ()
    doubts: tuple[Guess, ...] = ()
    """Tables of people that wait for the organiser's word on their columns."""

    def accepted(self) -> Game:
        if self.state is None:
            raise BadInput(phrase("sheets-nothing-imported"), *(problem.phrase for problem in self.problems))
        return self.state


def plan_import(
    grids: Sequence[Grid],
    base: Game | None = None,
    *,
    anew: bool = False,
    keep: Container[Kind] = (),
    kind: Kind | None = None,
    progress: Progress = unheard,
) -> Plan:
    """Applies the sheets' lists to `base`. With none, or with `anew`, a list of provinces starts a new scenario.

    A list replaces the present one unless its kind is in `keep`. `kind` says what the sheets hold, if no header does.
    """
    remarks = Remarks()
    listings: list[Listing] = []
    with suppress(TooManyProblems):
        exported = next((grid for grid in grids if grid.sheet == carried.SHEET), None)
        listings += listings_in([grid for grid in grids if grid.sheet != carried.SHEET], remarks, kind, bool(exported))
        if listings and not remarks.doubts:
            has_map = any(listing.kind is Kind.PROVINCES for listing in listings)
            if base and not (anew and has_map):
                start, complete = base, False
            elif exported:
                start, complete, keep = carried.carried_game(exported), False, ()
            else:
                start, complete = _blank(base) if has_map else _bundled(remarks), True
            rows = {kind: rows_of(listings, kind, remarks, start if exported else None, progress) for kind in Kind}
            game = _applied(start, rows, remarks, keep, complete)
            _check(game, remarks, undrawn=start is base and not start.provinces)
            if not remarks.problems:
                progress(0.8)
                game = _drawn(game, start)
                return Plan(game, listings, [], remarks.notes, _tallies(start, game, listings))
    return Plan(None, listings, in_reading_order(remarks.problems, grids), remarks.notes, doubts=tuple(remarks.doubts))


def _blank(earlier: Game | None) -> Game:
    return inheriting(_NOTHING, earlier) if earlier else _NOTHING


def _bundled(remarks: Remarks) -> Game:
    game: Game = load_scenario().state
    remarks.note(None, "sheets-bundled-map", name=game.name)
    lands = {key: replace(land, governor=None) for key, land in game.provinces.items()}
    return replace(without_sample_money(game, game), provinces=lands)


def _applied(
    start: Game, rows: Mapping[Kind, list[Cells] | None], remarks: Remarks, keep: Container[Kind], complete: bool
) -> Game:
    draft = Draft(start, remarks)
    if (provinces := rows[Kind.PROVINCES]) is not None:
        apply_provinces(draft, provinces, Kind.PROVINCES in keep)
    if (senators := rows[Kind.SENATORS]) is not None:
        apply_senators(draft, senators, Kind.SENATORS in keep)
    if (legions := rows[Kind.LEGIONS]) is not None:
        if not draft.senators:
            enlist_commanders(draft, legions)
        apply_legions(draft, legions, Kind.LEGIONS in keep)
    apply_prices(draft, rows[Kind.PRICES] or [], Kind.PRICES in keep)
    if (stipends := rows[Kind.STIPENDS]) is not None:
        apply_stipends(draft, stipends, Kind.STIPENDS in keep)
    if stranded := tuple(
        key for key, unit in draft.units.items() if unit.province and unit.province not in draft.provinces
    ):
        draft.units = {key: unit for key, unit in draft.units.items() if key not in stranded}
        remarks.note(None, "sheets-units-removed", units=stranded[:20])
    game = draft.game()
    if ended := tuple(key for key in draft.stipends if key not in game.stipends):
        remarks.note(None, "sheets-stipends-removed", names=ended[:20])
    if remarks.problems:
        return game
    unled = [key for key, unit in game.units.items() if unit.commander and unit.commander not in game.senators]
    if complete:
        unled += [key for key, unit in game.legions.items() if not unit.commander and _silent_on(legions, "commander")]
        game = _completed(game, remarks)
    if unled:
        game = placeholders.with_commanders(game, unled)
        remarks.note(None, "sheets-legions-reassigned", units=tuple(unled[:20]))
    return _encamped(game, remarks)


def _silent_on(rows: list[Cells] | None, column: str) -> bool:
    return not any(column in row for row in rows or ())


def _completed(game: Game, remarks: Remarks) -> Game:
    if game.provinces and all(land.owner is None for land in game.provinces.values()):
        first, land = next(iter(game.provinces.items()))
        game = replace(game, provinces=game.provinces | {first: replace(land, owner=game.rome, home=True)})
        remarks.note(None, "sheets-added-capital", province=game.province_name(first))
    game, said = placeholders.with_officers(game)
    if not game.legions:
        game, more = placeholders.with_legions(game)
        said += more or [phrase("sheets-no-roman-land")]
    remarks.notes += map(Remark, said)
    return game


def _encamped(game: Game, remarks: Remarks) -> Game:
    """Puts the legions that were given no province at the capital."""
    unplaced = {key: unit for key, unit in game.units.items() if not unit.province}
    if not unplaced:
        return game
    if (camp := placeholders.capital(game)) is None:
        remarks.problem(None, "sheets-no-roman-land")
        return game
    remarks.note(None, "sheets-legions-placed", units=tuple(unplaced)[:20], province=game.province_name(camp))
    return replace(game, units=game.units | {key: replace(unit, province=camp) for key, unit in unplaced.items()})


def _check(game: Game, remarks: Remarks, undrawn: bool) -> None:
    """The editor may take senators while its map is still `undrawn`."""
    for finding in () if remarks.problems else findings("rome", game):
        if finding.severity is Severity.WARNING:
            remarks.note(None, finding.phrase.key, **finding.phrase.parameters)
        elif game.provinces or not undrawn:
            remarks.problem(None, finding.phrase.key, **finding.phrase.parameters)


def _drawn(game: Game, start: Game) -> Game:
    if game.atlas.places.keys() <= start.atlas.places.keys():
        return game
    from senate.scenario.geometry.layout import laid_out

    return replace(game, atlas=laid_out(game.atlas, start.atlas.places.keys() & game.atlas.places.keys()))


def _tallies(before: Game, after: Game, listings: list[Listing]) -> tuple[Tally, ...]:
    tallies = []
    for kind in (kind for kind in Kind if any(listing.kind is kind for listing in listings)):
        old, new = _things(before, kind), _things(after, kind)
        changed = sum(old[key] != new[key] for key in old.keys() & new.keys())
        tallies.append(Tally(kind, len(new.keys() - old.keys()), changed, len(old.keys() - new.keys())))
    return tuple(tallies)


def _things(game: Game, kind: Kind) -> Mapping[str, object]:
    if kind is Kind.SENATORS:
        governed = lands_by_governor(game)
        return {key: (senator, game.balances.get(key, 0), governed.get(key)) for key, senator in game.senators.items()}
    if kind is Kind.PROVINCES:
        atlas = game.atlas
        links = atlas.neighbours, atlas.beyond_mountains
        return {
            key: (replace(land, governor=None), atlas.names[key], atlas.overseas[key], *({*by[key]} for by in links))
            for key, land in game.provinces.items()
        }
    if kind is Kind.PRICES:
        return {**{item.value: price for item, price in game.prices.items()}, **game.wares}
    return game.units if kind is Kind.LEGIONS else game.stipends
