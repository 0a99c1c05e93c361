"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CYRILLIC_PAGES = ("cp1251", "koi8-r", "cp866", "mac-cyrillic")
_COMMONEST_RUSSIAN = "оеаинтсрвлкмдпуя"
_SAMPLE = 100_000
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decoded(data: bytes) -> str | None:
    """The text, with `\\n` for every line end; `None` if the bytes are not text."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None
    text = text.lstrip("\ufeff").rstrip("\x00\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return None if len(_CONTROLS.findall(text[:_SAMPLE])) > 3 + min(len(text), _SAMPLE) / 50 else text


def _unmarked(data: bytes) -> str:
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 40:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return _code_page(data)
    return "utf-8"


def _code_page(data: bytes) -> str:
    """Detection libraries misjudge a short list of names, so this asks only what tells our users' pages apart."""
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 1) if first else 0
    data = data[start : start + 5 * _SAMPLE]
    runs = re.findall(rb"[\x80-\xff]+", data)[:_SAMPLE]
    text = data.decode("utf-8", "ignore")
    if len(text.encode()) - len(text) > sum(map(len, runs)) / 3:
        # Mostly sound UTF-8, so it is damaged; any code page would turn it into gibberish.
        return "utf-8"
    # Accents stand alone among Latin letters, where Cyrillic makes whole words.
    if all(len(run) < 3 for run in runs) and re.search(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", data):
        return "cp1252"
    return max(_CYRILLIC_PAGES, key=lambda page: _russianness(b" ".join(runs).decode(page, "replace"), page))


def _russianness(text: str, page: str) -> float:
    """A wrong page gives rare letters, foreign ones, and capitals inside words. Windows gets the benefit of a doubt."""
    common = sum(map(text.lower().count, _COMMONEST_RUSSIAN))
    odd = len(re.findall(r"[а-я][А-Я]|[^а-яА-ЯёЁ «»„“”–—№…\xa0]", text))
    return common - 3 * odd + (4 if page == "cp1251" else 0)
