"""Bytes to text, however an editor or a spreadsheet saved them."""

import re

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1251", "koi8-r", "cp866", "cp1252")
_ONE_WORD = 12
"""So few letters can't tell the old Mac's page from Windows', which is far likelier."""
_TOSS_UP = 0.05
"""A word that is read in the wrong page nearly always scores less."""
_SAMPLE = 100_000
_ASCII = re.compile(rb"[\x05-\x7f]{6,}")
_CAPITALS = re.compile(rb"[\xc0-\xdf]{5,}")
_UTF8_WORD = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){3}")
"""A file that has one and isn't UTF-8 is damaged, and would be gibberish in every code page."""
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decoded(data: bytes, declared: str = "") -> str | None:
    """The text, with `\\n` for every line end; `None` if the bytes are not text.

    `declared` is the code page that their source uses. It decides where there are too few letters for a guess.
    """
    return decoded_by_guess(data, declared)[0]


def decoded_by_guess(data: bytes, declared: str = "") -> tuple[str | None, bool]:
    """As `decoded`, and whether it was read in a code page, which unlike Unicode can only be guessed."""
    # It is slow to load, and most runs read no text.
    import chardet

    is_short = len(data.translate(None, bytes(range(128)))) <= _ONE_WORD
    mac = () if is_short else ("mac-cyrillic",)
    found = chardet.detect(_sample(data), include_encodings=_UNICODE + _CODE_PAGES + mac, max_bytes=_SAMPLE)
    is_toss_up = is_short and found["confidence"] < _TOSS_UP
    if not (encoding := declared if is_toss_up and declared in _CODE_PAGES else found["encoding"]):
        return None, False
    is_guess = not encoding.lower().startswith(("utf", "ascii"))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None, False
    text = text.lstrip("\ufeff").rstrip("\x00\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    is_binary = len(_CONTROLS.findall(text[:_SAMPLE])) > 3 + min(len(text), _SAMPLE) / 50
    return None if is_binary or (is_guess and _UTF8_WORD.search(data)) else text, is_guess


def _sample(data: bytes) -> bytes:
    """chardet weighs only the start, which may be all numbers, and takes Windows' capitals for KOI8's small letters.

    So stretches of ASCII are cut short, by an even length for UTF-16's sake, and such words are repeated as names.
    """
    short = _ASCII.sub(lambda run: run[0][:2] + run[0][-2 - len(run[0]) % 2 :], data, count=_SAMPLE // 4)
    short = short[: 2 * _SAMPLE].removesuffix(b"\x1a")
    return _CAPITALS.sub(lambda word: word[0] + b" " + word[0].decode("cp1251").title().encode("cp1251"), short)
