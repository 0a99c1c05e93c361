"""Bytes to text, however an editor or a spreadsheet saved them."""

import re

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_USUAL_PAGES = ("cp1251", "koi8-r", "cp866", "cp1252")
_CODE_PAGES = (*_USUAL_PAGES, "mac-cyrillic")
_LEAST_CONFIDENCE = 0.005
"""Damaged UTF-8 is gibberish in every code page, and scores less."""
_ONE_WORD = 12
"""So few letters score little in any page, and can't tell the old Mac's from Windows'. The best usual page will do."""
_TOSS_UP = 0.05
"""A word that is read in the wrong page nearly always scores less."""
_SAMPLE = 100_000
_ASCII = re.compile(rb"[\x05-\x7f]{6,}")
_CAPITALS = re.compile(rb"[\xc0-\xdf]{5,}")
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
    pages = _USUAL_PAGES if is_short else _CODE_PAGES
    found = chardet.detect(_sample(data), include_encodings=_UNICODE + pages, max_bytes=_SAMPLE)
    encoding, confidence = found["encoding"], found["confidence"]
    if is_short and confidence < _TOSS_UP and declared in _CODE_PAGES:
        encoding = declared
    if not encoding or (confidence < _LEAST_CONFIDENCE and not is_short):
        return None, False
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None, False
    text = text.lstrip("\ufeff").rstrip("\x00\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    is_binary = len(_CONTROLS.findall(text[:_SAMPLE])) > 3 + min(len(text), _SAMPLE) / 50
    return None if is_binary else text, not encoding.lower().startswith(("utf", "ascii"))


def _sample(data: bytes) -> bytes:
    """chardet weighs only the start, which may be all numbers, and takes Windows' capitals for KOI8's small letters.

    So stretches of ASCII are cut short, by an even length for UTF-16's sake, and such words are repeated as names.
    """
    short = _ASCII.sub(lambda run: run[0][:2] + run[0][-2 - len(run[0]) % 2 :], data, count=_SAMPLE // 4)
    short = short[: 2 * _SAMPLE].removesuffix(b"\x1a")
    return _CAPITALS.sub(lambda word: word[0] + b" " + word[0].decode("cp1251").title().encode("cp1251"), short)
