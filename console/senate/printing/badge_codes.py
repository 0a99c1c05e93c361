"""The code on a senator's badge, which names him as the payer.

It has the shape of a card's token, so it is all digits in any keyboard layout and is known for a scan as soon: `753`,
the game (5), the senator (10), zeros where a card has its serial and fields (8), a checksum (2). It depends on his id
alone, so a badge outlives a change of name or office.
"""

import hashlib

from senate.kernel.phrases import bad_input
from senate.printing.tokens import PREFIX, TOKEN
from senate.rome.references import name_of
from senate.rome.state import Game
from senate.session import Session

_NO_CARD = "0" * 8


def badge_code(session: Session[Game], senator: str) -> str:
    body = f"{PREFIX}{_digits(5, session.identity)}{_digits(10, session.identity, senator)}{_NO_CARD}"
    return f"{body}{98 - int(body) * 100 % 97:02}"


def is_badge(text: str) -> bool:
    found = TOKEN.search(text)
    return found is not None and found[0][:-2].endswith(_NO_CARD)


def read_badge(session: Session[Game], text: str) -> str:
    """The senator's id. Raises `BadInput`, with the cause, unless the badge names one who is in this game."""
    found, game = TOKEN.search(text), session.state
    if found is None or not is_badge(text) or int(found[0]) % 97 != 1:
        raise bad_input("till-badge-unreadable")
    if found[1] != _digits(5, session.identity):
        raise bad_input("till-badge-foreign")
    senator = next((key for key in game.senators if badge_code(session, key) == found[0]), None)
    if senator is None:
        raise bad_input("till-badge-unknown")
    if game.senators[senator].retired:
        raise bad_input("till-badge-retired", senator=name_of(game, "senator", senator))
    return senator


def _digits(count: int, *subject: str) -> str:
    digest = hashlib.sha256("\n".join(("badge", *subject)).encode()).digest()
    return str(int.from_bytes(digest) % 10**count).zfill(count)
