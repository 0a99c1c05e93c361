"""The token in a card's QR code.

It is all digits, since a USB scanner types it as a keyboard would, and neither a Russian layout nor Caps Lock
changes a digit: `753`, the game (5), the unit (10), the print serial (3), the printed fields (5), a checksum (2).
The unit and the fields are keyed hashes, so one card tells nothing of another, and needs no record to be read.
"""

import hmac
import re

import msgspec

from senate.kernel.phrases import phrase
from senate.outside_undo.card_records import Face, faces, printed_cards, serial_for
from senate.outside_undo.print_settings import print_settings
from senate.rome.state import Game
from senate.session import Session
from senate.views.card_reading import CARD_PATH, CardStatus, Reading

PREFIX = "753"
# A scanner may put an AIM identifier in front, such as `]Q1`, which ends in a digit of its own.
_START = r"(?:(?<![0-9])|(?<=[^0-9][0-9]))"
TOKEN = re.compile(rf"{_START}{PREFIX}([0-9]{{5}})([0-9]{{10}})([0-9]{{3}})[0-9]{{7}}(?![0-9])")


def token_for(session: Session[Game], unit: str, serial: int, face: Face) -> str:
    fields = _digits(session, 5, "face", unit, msgspec.json.encode(face, order="sorted").decode())
    body = f"{PREFIX}{_digits(session, 5, 'game')}{_digits(session, 10, 'unit', unit)}{serial % 1000:03}{fields}"
    return f"{body}{98 - int(body) * 100 % 97:02}"


def card_token(session: Session[Game], unit: str) -> str:
    """The token that a living unit's card would get if it were printed now."""
    face = faces(session.state)[unit]
    face = face if print_settings(session).mark_loyalty else face.unmarked()
    return token_for(session, unit, serial_for(face, printed_cards(session).get(unit)), face)


def card_code(token: str, address: str | None) -> str:
    return f"{address}{CARD_PATH}{token}" if address else token


def read_card(session: Session[Game], text: str) -> Reading:
    """`text` is a token, or an address that holds one, however the keyboard layout has garbled the rest."""
    found = TOKEN.search(text)
    if found is None or int(found[0]) % 97 != 1:
        return _nameless(CardStatus.UNREADABLE)
    game = session.state
    if found[1] != _digits(session, 5, "game") or not isinstance(game, Game):
        return _nameless(CardStatus.FOREIGN)
    known = (*game.units, *game.disbanded, *printed_cards(session))
    unit = next((key for key in known if hmac.compare_digest(found[2], _digits(session, 10, "unit", key))), None)
    if unit is None:
        return _nameless(CardStatus.UNREADABLE)
    if unit not in game.units:
        return Reading(CardStatus.GONE, unit, phrase("handout-scan-gone", unit=unit))
    face, serial = faces(game)[unit], int(found[3])
    current = any(found[0] == token_for(session, unit, serial, variant) for variant in (face, face.unmarked()))
    status = CardStatus.CURRENT if current else CardStatus.OUTDATED
    return Reading(status, unit, phrase(f"handout-scan-{status}", unit=unit, legion=face.legion))


def _nameless(status: CardStatus) -> Reading:
    return Reading(status, None, phrase(f"handout-scan-{status}"))


def _digits(session: Session[Game], count: int, *subject: str) -> str:
    # The key is not the one that draws lots, so no card can say anything about a lot.
    key = f"cards {session.identity} {session.reveal_seed()}".encode()
    digest = hmac.digest(key, "\n".join(subject).encode(), "sha256")
    return str(int.from_bytes(digest) % 10**count).zfill(count)
