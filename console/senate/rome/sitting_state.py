"""The part of a position that holds the Senate's questions."""

from typing import Literal

from msgspec import Struct, field

from senate.kernel.audience import Public, Secret

Majority = Literal["simple", "absolute", "two_thirds"]
Standing = Literal["open", "passed", "failed", "elected", "vetoed", "withdrawn"]


class Tally(Struct, frozen=True):
    """The totals include those who voted by name. An uncounted show of hands has only `present`."""

    present: Public[int] = 0
    counted: Public[bool] = False
    in_favour: Public[int] = 0
    against: Public[int] = 0
    abstain: Public[int] = 0
    ayes: Public[tuple[str, ...]] = ()
    noes: Public[tuple[str, ...]] = ()
    abstaining: Public[tuple[str, ...]] = ()
    votes: Public[dict[str, int]] = field(default_factory=dict)
    """In an election, by candidate."""


class Question(Struct, frozen=True):
    """A motion or, if it has an office, an election."""

    text: Public[str] = ""
    by: Public[str | None] = None
    majority: Public[Majority] = "simple"
    items: Secret[tuple[str, ...]] = ()
    """The orders that it carries out if it passes, as they are written."""
    office: Public[str | None] = None
    seats: Public[int] = 0
    candidates: Public[tuple[str, ...]] = ()
    cycle: Public[int] = 1
    """In which it ended or, while it is open, was put."""
    outcome: Public[Standing] = "open"
    tally: Public[Tally] = field(default_factory=Tally)
    winners: Public[tuple[str, ...]] = ()
    vetoed_by: Public[str | None] = None
    repealed: Public[bool] = False
    seated: Public[tuple[str, ...]] = ()
    """In a run-off, those whom an earlier round elected. They keep the office."""
    by_lot: Public[bool] = False

    @property
    def is_law(self) -> bool:
        return self.outcome == "passed" and not self.repealed
