"""What an import has to say: problems, which stop it, and notes, which don't."""

from msgspec import Struct

from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.scenario import limits
from senate.scenario.sheets.grids import Grid, Layout, column_letters


class Spot(Struct, frozen=True):
    grid: Grid
    row: int
    column: int | None = None
    header: str = ""

    def saying(self, what: Phrase) -> Phrase:
        at: dict[str, Parameter] = {"where": self.grid.where, "row": str(self.row), "what": what}
        if self.column is None:
            return phrase("sheets-at-row", **at)
        key = "sheets-at-cell" if self.header else "sheets-at-bare-cell"
        return phrase(key, column=column_letters(self.column), header=" ".join(self.header.split())[:40], **at)


class Remark(Struct, frozen=True):
    phrase: Phrase
    spot: Spot | None = None


class Guess(Struct, frozen=True):
    """How a table of people is probably laid out, for the organiser to confirm or correct."""

    grid: Grid
    layout: Layout
    knows_heading: bool = True
    likely: bool = True
    """That it is a table of people at all."""


class TooManyProblems(Exception):
    """Ends the reading early; the problems so far are still reported."""


class Remarks:
    def __init__(self) -> None:
        self.problems: list[Remark] = []
        self.notes: list[Remark] = []
        self.doubts: list[Guess] = []

    def problem(self, spot: Spot | None, key: str, /, **parameters: Parameter) -> None:
        self.problems.append(_remark(spot, Phrase(key, parameters)))
        if len(self.problems) >= limits.PROBLEMS:
            self.problems.append(Remark(phrase("scenario-many-more")))
            raise TooManyProblems

    def note(self, spot: Spot | None, key: str, /, **parameters: Parameter) -> None:
        if len(self.notes) < limits.PROBLEMS:
            self.notes.append(_remark(spot, Phrase(key, parameters)))


def _remark(spot: Spot | None, what: Phrase) -> Remark:
    return Remark(spot.saying(what) if spot else what, spot)
