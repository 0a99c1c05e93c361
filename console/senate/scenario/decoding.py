"""Bytes to text, however an editor or a spreadsheet saved them."""

from senate.scenario.limits import FILE_BYTES

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1251", "cp866")
"""The two that Russian Excel saves. Offered KOI8-R, Mac Cyrillic or cp1252, chardet takes some cp1251 for those."""


def decoded(data: bytes) -> str | None:
    """The text, with `\\n` for every line end; `None` if the bytes are not text."""
    # It is slow to load, and most runs read no text.
    import chardet

    # Code pages are told apart by a file's start. Where that is all numbers, the likeliest is taken.
    encoding = chardet.detect(
        data, include_encodings=_UNICODE + _CODE_PAGES, max_bytes=FILE_BYTES, no_match_encoding="cp1251"
    )["encoding"]
    if encoding is None:
        return None
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None
    return text.lstrip("\ufeff").rstrip("\x00\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
