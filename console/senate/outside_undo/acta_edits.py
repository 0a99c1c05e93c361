"""The organiser's changes to the Acta. They are kept outside undo, by the key of the item that each changes."""

from msgspec import Struct

from senate.kernel.topics import Topic


class Wording(Struct, frozen=True):
    headline: str
    text: str


class Edit(Struct, frozen=True):
    cycle: int
    wording: Wording | None = None
    basis: str = ""
    """The story's names and figures when it was reworded. With others, the wording may be false and is not used."""
    struck: bool = False
    leads: int | None = None
    """The issue in which it is the lead."""
    own: bool = False
    """Added by the organiser, to the issue of its cycle."""


EDITS = Topic("acta-edits", Edit)
