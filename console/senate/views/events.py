"""What the Acta is written from. All of it is public."""

from msgspec import Struct

from senate.kernel.names import Name
from senate.kernel.phrases import Phrase
from senate.kernel.records import Fact
from senate.rome.state import Battle


class Troop(Struct, frozen=True):
    """A unit as it stood at the time. It may since have changed hands, or gone."""

    key: str
    name: Name | None
    faction: str
    commander: str | None
    province: str


class Event(Struct, frozen=True):
    entry: int
    cycle: int
    fact: Fact
    told: Phrase | None = None
    """As the hall's news has it."""
    troops: tuple[Troop, ...] = ()
    """Those that it names, or else those in its province."""
    battle: Battle | None = None
    """The one in which it happened."""
    great: bool = False
    """Of the battle."""
    by: str | None = None
    """Who ordered the building or the levy."""
