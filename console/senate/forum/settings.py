"""What a host may change in every forum game. Each game adds settings of its own."""

from typing import Annotated

from msgspec import Struct

from senate.kernel.records import Within

Worth = Annotated[int, Within(0, 100_000)]


class Rulings(Struct, frozen=True):
    income_needs_roll: bool = True


class RollTable(Rulings, frozen=True):
    """What each ending of a post's number is worth. A game's subclass gives the values."""

    roll_low: Worth = 0
    roll_middle: Worth = 0
    roll_high: Worth = 0
    roll_zero: Worth = 0
    roll_double: Worth = 0
    roll_double_double: Worth = 0
    roll_triple: Worth = 0
    roll_double_triple: Worth = 0
    roll_quadruple: Worth = 0
    roll_quintuple: Worth = 0
    roll_run3: Worth = 0
    roll_run4: Worth = 0
    roll_run5: Worth = 0
