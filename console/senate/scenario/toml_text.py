"""Lays a document out as TOML for people to edit: a short thing on a line, a long one in a table of its own.

tomlkit takes minutes over a map of thousands of provinces, and tomli-w spreads each border over four lines.
"""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_WIDTH = 120
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_LAST = "picture"
"""Megabytes on one line, so it must not stand before anything that a person looks for."""


def toml_text(document: Mapping[str, Any]) -> str:
    lines = [_line(key, value) for key, value in document.items() if not isinstance(value, dict)]
    for key in sorted(document, key=_LAST.__eq__):
        if isinstance(document[key], dict):
            lines += _section(key, document[key])
    return "\n".join(lines) + "\n"


def _section(title: str, table: Mapping[str, Any]) -> Iterator[str]:
    lines = [_line(key, value) for key, value in table.items()]
    if all(isinstance(value, dict) for value in table.values()) and any(len(line) > _WIDTH for line in lines):
        for key, inner in table.items():
            yield f"\n[{_key(title)}.{_key(key)}]"
            yield from (_line(*item) for item in inner.items())
    else:
        yield f"\n[{_key(title)}]"
        yield from lines


def _line(key: str, value: Any) -> str:
    line = f"{_key(key)} = {_value(value)}"
    if len(line) > _WIDTH and isinstance(value, list | tuple) and len(value) > 1:
        return "".join((f"{_key(key)} = [\n", *(f"  {_value(item)},\n" for item in value), "]"))
    return line


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _value(key)


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {_value(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_value, value)) + "]"
    # JSON spells texts, numbers and flags as TOML does, except that it leaves DEL bare.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
