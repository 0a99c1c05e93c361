"""Weighs a scenario's text before the parser sees it: the parser is slow, and quadratic in a key's parts."""

import re
import secrets
from collections import Counter
from collections.abc import Mapping
from itertools import chain, pairwise
from typing import Any

from senate.kernel.phrases import BadInput, bad_input, phrase
from senate.scenario import limits
from senate.scenario.table import located_at, shown

_TEXT_OR_REMARK = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_LONG_VALUE = re.compile(r'= ?"([^"\\\x00-\x1f\x7f]{100000,}+)"')
_TOKEN = re.compile("lifted[0-9a-f]{32}")
_DEEP_KEY = re.compile(rf"\.(?:[\w\- \t]++\.){{{limits.KEY_PARTS - 1}}}")
_STATEMENT = re.compile(
    r"^[ \t]*+(?:(?P<brackets>\[\[?)(?P<title>[\w\-. \t]++)\]\]?[ \t\r_]*+$|(?P<key>[\w\-. \t]++)=)", re.MULTILINE
)
_LINK_OPENERS = {"borders": "[", "mountains": "[", "sea_routes": "{"}
_OTHER_ACCOUNTS = 2


def check_size(text: str) -> None:
    """Raises `BadInput` for a text that is past the limits, whether or not it is sound TOML."""
    bare, blanked = _TEXT_OR_REMARK.subn("_", text, count=limits.MARKS // 2)
    marks = 2 * blanked + sum(map(bare.count, ",=[{.\n"))
    if marks >= limits.MARKS or len(bare) > limits.TEXT_BYTES:
        raise bad_input("scenario-too-intricate", limit=limits.MARKS)
    if _DEEP_KEY.search(bare):
        raise too_deep()
    _count_entries(bare)


def too_deep() -> BadInput:
    return bad_input("scenario-too-deep", limit=limits.KEY_PARTS)


def _count_entries(bare: str) -> None:
    entries, section = Counter[str](), ""
    for statement, following in pairwise(chain(_STATEMENT.finditer(bare), [None])):
        assert statement
        key, most = (statement["key"] or "").strip(), limits.THINGS
        if statement["brackets"] == "[[":
            section, holder, most = f"{statement.start()}", statement["title"].strip(), limits.LINKS
        elif statement["brackets"]:
            section = statement["title"].strip()
            holder = section.rpartition(".")[0]
        elif not section and key in _LINK_OPENERS:
            holder, most = key, limits.LINKS
            entries[key] = bare.count(_LINK_OPENERS[key], statement.end(), following and following.start()) - 2
        elif "." in key:
            holder, most = f"{section}.", 10 * limits.THINGS
            entries[holder] += key.count(".") - 1
        else:
            holder = section
        entries[holder] += 1
        # Quoted ids are all blanked alike, so the keys of their tables can't be told apart.
        if entries[holder] > most + _OTHER_ACCOUNTS * (holder == "balances") and "._" not in holder:
            too_many = phrase("scenario-too-many", limit=most)
            raise BadInput(located_at(shown(holder.strip(".")), too_many) if holder.strip(".") else too_many)


def without_long_values(text: str) -> tuple[str, dict[str, str]]:
    """The parser reads a picture a letter at a time. So a long plain value gives way to a token, until `restored`."""
    lifted: dict[str, str] = {}
    pieces, start = [], 0
    for found in _LONG_VALUE.finditer(text) if len(text) > limits.MEGABYTE else ():
        token = f"lifted{secrets.token_hex(16)}"
        lifted[token] = found[1]
        pieces += [text[start : found.start(1)], token]
        start = found.end(1)
    return "".join((*pieces, text[start:])), lifted


def restored(value: Any, lifted: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: restored(inner, lifted) for key, inner in value.items()}
    if isinstance(value, list):
        return [restored(inner, lifted) for inner in value]
    # A token may also stand inside a longer text that merely quotes a value.
    return _TOKEN.sub(lambda token: lifted.get(token[0], token[0]), value) if isinstance(value, str) else value
