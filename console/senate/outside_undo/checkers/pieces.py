"""The kinds of checkers, and their pieces."""

from typing import Literal

from msgspec import Struct

from senate.rome.state import Side

Variant = Literal["russian", "english", "brazilian"]


class Piece(Struct, frozen=True):
    side: Side
    king: bool = False
