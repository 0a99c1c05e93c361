"""Makes the standard streams safe for Cyrillic, whatever their encoding."""

import codecs
import io
import json
import os
import sys
import unicodedata
from pathlib import Path

_LATIN = "a|b|v|g|d|e|yo|zh|z|i|y|k|l|m|n|o|p|r|s|t|u|f|kh|ts|ch|sh|shch|'|y|'|e|yu|ya"
_LETTERS = dict(zip("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", _LATIN.split("|"), strict=True))
_SIGNS = dict(zip("–—−─━│┃÷×·•«»“”„‘’⁄№", '-----||/x**"""""\'\'/N', strict=True)) | {"→": "->", "←": "<-"}
_STAND_INS = _SIGNS | _LETTERS | {letter.upper(): latin.capitalize() for letter, latin in _LETTERS.items()}


def prepare(for_json: bool) -> None:
    """Pipes and files get UTF-8. A terminal keeps its encoding, and gets stand-ins for the letters that it lacks."""
    codecs.register_error("senate-json", _escape)
    codecs.register_error("senate-plain", _spell_plainly)
    for name in ("stdout", "stderr"):
        # A program started by a double click on Windows has no streams at all.
        stream = getattr(sys, name) or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
        setattr(sys, name, stream)
        if not isinstance(stream, io.TextIOWrapper):
            continue
        encoding = codecs.lookup(stream.encoding).name if _has_own_encoding(stream) else "utf-8"
        if for_json and name == "stdout":
            stream.reconfigure(encoding="utf-8" if encoding == "utf-8" else "ascii", errors="senate-json")
        else:
            stream.reconfigure(encoding=encoding, errors="senate-plain")
    if isinstance(sys.stdin, io.TextIOWrapper) and not _has_own_encoding(sys.stdin):
        sys.stdin.reconfigure(encoding="utf-8", errors="surrogateescape")


def in_latin(text: str) -> str:
    return "".join(_STAND_INS.get(letter, letter) for letter in text)


def _has_own_encoding(stream: io.TextIOWrapper) -> bool:
    return stream.isatty() or bool(os.environ.get("PYTHONIOENCODING"))


def _escape(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def _stand_in(letter: str) -> str:
    if letter in _STAND_INS:
        return _STAND_INS[letter]
    parts = (_STAND_INS.get(part, part) for part in unicodedata.normalize("NFKD", letter))
    return "".join(filter(str.isascii, parts)) or "?"
