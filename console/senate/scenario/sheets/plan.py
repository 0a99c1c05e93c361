"""Works out what an import would do. Nothing changes until a face takes the plan's position."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.atlas import Atlas
from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.rome.state import Game
from senate.scenario import limits, placeholders
from senate.scenario.checks import Severity, findings
from senate.scenario.files import load_scenario
from senate.scenario.rome_format import ROME
from senate.scenario.sheets import carried
from senate.scenario.sheets.cells import Cells
from senate.scenario.sheets.draft import Draft
from senate.scenario.sheets.grids import Grid, Progress, unheard
from senate.scenario.sheets.listings import Listing, cell_of, listings_of
from senate.scenario.sheets.people import apply_legions, apply_senators, enlist_commanders
from senate.scenario.sheets.prices import apply_prices
from senate.scenario.sheets.provinces import apply_provinces
from senate.scenario.sheets.remarks import Remark, Remarks, TooManyProblems
from senate.scenario.sheets.vocabulary import Kind, means, named
from senate.scenario.sheets.written import unedited
from senate.scenario.starting import inheriting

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
        listings += _listings([grid for grid in grids if grid.sheet != carried.SHEET], remarks, kind, bool(exported))
        if listings:
            has_map = any(listing.kind is Kind.PROVINCES for listing in listings)
            if base and not (anew and has_map):
                start, complete = base, False
            elif exported:
                start, complete, keep = carried.carried_game(exported), False, ()
            else:
                start, complete = _blank(base) if has_map else _bundled(remarks), True
            rows = {kind: _rows(listings, kind, remarks, start if exported else None, progress) for kind in Kind}
            game = _applied(start, rows, remarks, keep, complete)
            _check(game, remarks, undrawn=start is base and not start.provinces)
            if not remarks.problems:
                progress(0.8)
                game = _drawn(game, start)
                return Plan(game, listings, [], remarks.notes, _tallies(start, game, listings))
    return Plan(None, listings, _in_reading_order(remarks.problems, grids), remarks.notes)


def _in_reading_order(remarks: list[Remark], grids: Sequence[Grid]) -> list[Remark]:
    order = {id(grid): number for number, grid in enumerate(grids)}

    def position(remark: Remark) -> tuple[int, ...]:
        spot = remark.spot
        return (order[id(spot.grid)], spot.row, spot.column or 0) if spot else (len(order),)

    return sorted(remarks, key=position)


def _listings(grids: Sequence[Grid], remarks: Remarks, kind: Kind | None, exported: bool) -> list[Listing]:
    found: list[Listing] = []
    headed: set[str] = set()
    for grid in grids:
        if not grid.rows or means(grid.sheet, "not-a-list"):
            continue
        if grid.hidden:
            remarks.note(None, "sheets-hidden-skipped", where=grid.where)
        elif listings := listings_of(grid, remarks, kind, exported=exported):
            headed.add(grid.file)
            found += [listing for listing in listings if listing.rows or exported]
        elif grid.sheet:
            remarks.note(None, "sheets-sheet-skipped", where=grid.where)
    for file in dict.fromkeys(grid.file for grid in grids):
        where = Grid(file, "", []).where
        if file not in headed and any(grid.rows for grid in grids if grid.file == file):
            remarks.problem(None, "sheets-no-header", where=where)
        elif not any(listing.grid.file == file for listing in found):
            remarks.problem(None, "sheets-no-rows", where=where)
    if not grids:
        remarks.problem(None, "sheets-no-rows", where=phrase("sheets-where-paste"))
    return found


def _blank(earlier: Game | None) -> Game:
    return inheriting(_NOTHING, earlier) if earlier else _NOTHING


def _bundled(remarks: Remarks) -> Game:
    game: Game = load_scenario().state
    remarks.note(None, "sheets-bundled-map", name=game.name)
    return game


def _rows(
    listings: list[Listing], kind: Kind, remarks: Remarks, exported: Game | None, progress: Progress
) -> list[Cells] | None:
    """`None` if no list is of this kind. `exported` is the position that an exported workbook is applied to."""
    chosen = [listing for listing in listings if listing.kind is kind]
    if sum(len(listing.rows) for listing in chosen) > limits.THINGS:
        remarks.problem(None, "sheets-too-many", where=chosen[0].grid.where, limit=limits.THINGS)
        raise TooManyProblems
    rows: list[Cells] = []
    for listing in chosen:
        # A template's column that was left empty must not wipe out what was drawn in the editor.
        given = frozenset(
            column
            for column, indices in listing.columns.items()
            if exported or any(cell_of(cells, index) for _, cells in listing.rows for index in indices)
        )
        known = unedited(listing, exported) if exported else {}
        rows += (Cells(listing, row, remarks, given, progress, *known.get(row[0], ())) for row in listing.rows)
    return rows if chosen else None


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
    apply_prices(draft, rows[Kind.PRICES] or [])
    if stranded := tuple(
        key for key, unit in draft.units.items() if unit.province and unit.province not in draft.provinces
    ):
        draft.units = {key: unit for key, unit in draft.units.items() if key not in stranded}
        remarks.note(None, "sheets-units-removed", units=stranded[:20])
    game = draft.game()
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
        return {key: (senator, game.balances.get(key, 0)) for key, senator in game.senators.items()}
    if kind is Kind.PROVINCES:
        atlas = game.atlas
        return {
            key: (land, atlas.names[key], {*atlas.neighbours[key]}, {*atlas.beyond_mountains[key]}, atlas.overseas[key])
            for key, land in game.provinces.items()
        }
    return game.units if kind is Kind.LEGIONS else {item.value: price for item, price in game.prices.items()}
