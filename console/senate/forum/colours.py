"""A realm's colour: reading it from a player's words, and telling whether it can be seen on the map."""

import math
import re

from senate.kernel.names import fold

SEA = "#a9cfe8"
NEUTRAL = "#ffffff"
WASTELAND = "#6f6f6f"
INK = "#000000"
RESERVED = {"white": NEUTRAL, "black": INK, "sea": SEA}
SAME = 45
"""Colours nearer than this can't be told apart on a posted map."""
SIMILAR = 90

_NAMED = {
    "#d62828": "red красн",
    "#ff2400": "scarlet ал",
    "#a50f3c": "crimson багров малинов",
    "#7b1e2b": "maroon burgundy бордов",
    "#f77f00": "orange оранжев рыж",
    "#f7d917": "yellow желт",
    "#d4a017": "gold golden золот",
    "#2e9e44": "green зелен",
    "#9be22d": "lime салатов лаймов",
    "#10b981": "emerald изумрудн",
    "#7c8420": "olive оливков",
    "#b5a76a": "khaki хаки",
    "#1fc7c1": "turquoise cyan бирюзов",
    "#0f7c80": "teal",
    "#2aa1f5": "azure голуб лазурн",
    "#2450d8": "blue син",
    "#16277a": "navy",
    "#4b1d95": "indigo индиго",
    "#8a35c9": "violet фиолетов",
    "#8e1a7d": "purple пурпурн",
    "#c49be8": "lilac сиренев лилов",
    "#e829c4": "magenta fuchsia фукси",
    "#ff8fb8": "pink розов",
    "#ff7f66": "coral кораллов",
    "#8b5427": "brown коричнев бур",
    "#e3c9a0": "beige бежев",
    "#9aa0a6": "grey gray сер",
    NEUTRAL: "white бел",
    INK: "black черн",
    SEA: "ocean океан",
}
_BY_STEM = {stem: colour for colour, stems in _NAMED.items() for stem in stems.split()}
_ENDING = "(?:ый|ий|ой|ым|им|ого|его|ая|яя|ое|ее|ом|ем|а|я)?"
NAME_PATTERN = re.compile(
    rf"\b(?:(?P<dark>dark|темно)[ -]?|(?P<light>light|pale|светло|бледно)[ -]?|(?:bright|ярко)[ -]?)?"
    rf"(?P<stem>{'|'.join(sorted(_BY_STEM, key=len, reverse=True))}){_ENDING}\b"
)
CODE_PATTERN = re.compile(
    r"#(?P<hex>[0-9a-f]{6}|[0-9a-f]{3})\b|^(?P<bare>[0-9a-f]{6})$"
    r"|(?:rgb\W{0,3})?\b(?P<red>[0-9]{1,3})[,; ]+(?P<green>[0-9]{1,3})[,; ]+(?P<blue>[0-9]{1,3})\b\)?"
)


def read_colour(text: str) -> str | None:
    """`#rrggbb` for a colour given in HEX, in RGB or by an English or Russian name."""
    text = fold(text)
    if code := CODE_PATTERN.search(text):
        if digits := code["hex"] or code["bare"]:
            return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
        levels = [int(code[channel]) for channel in ("red", "green", "blue")]
        return "#" + bytes(levels).hex() if max(levels) < 256 else None
    found = list(NAME_PATTERN.finditer(text))
    if len(found) != 1 or text[: found[0].start()].endswith("-"):
        return None
    colour = _BY_STEM[found[0]["stem"]]
    if found[0]["dark"]:
        return mixed(colour, INK, 0.4)
    return mixed(colour, NEUTRAL, 0.35) if found[0]["light"] else colour


def channels(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def distance(one: str, other: str) -> float:
    """Weighted as the eye sees it: green counts most."""
    gaps = zip((2, 4, 3), channels(one), channels(other), strict=True)
    return math.sqrt(sum(weight * (a - b) ** 2 for weight, a, b in gaps))


def is_dark(colour: str) -> bool:
    red, green, blue = channels(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue < 125


def reserved_as(colour: str) -> str | None:
    return next((name for name, kept in RESERVED.items() if distance(colour, kept) < SIMILAR), None)
