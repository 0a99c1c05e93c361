"""The list of what senators get, or pay, at each new cycle."""

from msgspec.structs import replace

from senate.kernel.names import fold
from senate.kernel.records import LARGEST_NUMBER
from senate.rome.state import Allowance, Purse
from senate.scenario import limits
from senate.scenario.directory import Directory
from senate.scenario.map_checks import is_id
from senate.scenario.sheets.cast import office_meant
from senate.scenario.sheets.cells import Cells, is_blank
from senate.scenario.sheets.draft import Draft
from senate.scenario.sheets.vocabulary import means


def apply_stipends(draft: Draft, rows: list[Cells], keep_unlisted: bool) -> None:
    """A stipend's name is its id."""
    known, senators = Directory.of(draft.stipends), Directory({key: one.name for key, one in draft.senators.items()})
    stipends = dict(draft.stipends) if keep_unlisted else {}
    seen: dict[str, Cells] = {}
    for row in rows:
        typed = (row.exported_as or "") if "stipend" in row.unedited else row.text("stipend")
        key = next(iter(known.find(typed)), typed)
        if not is_id(key):
            row.problem("stipend", "scenario-bad-id" if key else "sheets-nameless", word=key, limit=limits.ID_LENGTH)
        elif earlier := seen.get(fold(key)):
            row.problem("stipend", "sheets-listed-twice", word=key, row=str(earlier.number))
        else:
            seen[fold(key)] = row
            stipends[key] = _stipend(row, draft.stipends.get(row.exported_as or key, Allowance(0)), senators)
    draft.stipends = stipends


def _stipend(row: Cells, old: Allowance, senators: Directory) -> Allowance:
    """A row says everything of its stipend, since a selector that lingered unseen would pay the wrong people."""
    office, party = (None if is_blank(text := row.text(column)) else text for column in ("office", "party"))
    said = {
        "amount": ("amount", _amount(row)),
        "recipients": ("senators", _recipients(row, senators)),
        "office": ("office", office and (office_meant(office) or office)),
        "party": ("party", party),
        "source": ("source", _source(row)),
    }
    return replace(old, **dict(value for column, value in said.items() if column not in row.unedited))


def _amount(row: Cells) -> int:
    if "amount" in row.unedited:
        return 0
    amount = 0 if is_blank(text := row.text("amount")) else row.as_whole("amount", text, 1, -LARGEST_NUMBER)
    if not amount:
        row.problem("amount", "sheets-no-amount")
    return amount


def _recipients(row: Cells, senators: Directory) -> tuple[str, ...]:
    if means(text := row.raw("recipients"), "everyone") and not senators.find(text):
        return ()
    named = (row.resolve("recipients", typed, senators, "senator") for typed in row.parts("recipients", senators.find))
    return tuple(dict.fromkeys(filter(None, named)))


def _source(row: Cells) -> Purse:
    if means(text := row.text("source"), "state"):
        return "state"
    if not (is_blank(text) or means(text, "bank")):
        row.problem("source", "sheets-not-a-source", word=text)
    return "bank"
