"""Reads an SVG for the faults that can be told without drawing it, and draws it within limits for the rest."""

import base64
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.parsers import expat

from senate.kernel.atlas import Point
from senate.scenario import limits, svg_painter
from senate.scenario.picture_faults import MOST_SVG_ELEMENTS, Fault, Unusable

LONGEST_SIDE = 3200
SECONDS, SECONDS_A_MEGABYTE, MOST_SECONDS = 0.7, 0.5, 8.0
"""Of drawing. A long file has earned more than a short one that multiplies itself."""
_DEEPEST, _LONGEST_ENTITY, _STUCK_SECONDS = 200, 1000, 90

_latest: dict[tuple[bytes, Point], bytes] = {}


class Outline:
    """What a drawing is made of, read in one pass that keeps no tree."""

    def __init__(self, data: bytes) -> None:
        self.root: dict[str, str] = {}
        """The attributes of its outermost element."""
        self.images: list[str] = []
        self._elements = 0
        self._uses: list[str] = []
        self._open: list[tuple[str | None, int, int]] = []
        self._spans: dict[str, tuple[int, range]] = {}
        """By id: how many elements it holds, and which of the uses."""
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._enter, self._leave
        parser.EntityDeclHandler = _check_entity
        try:
            parser.Parse(data, True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise Unusable(Fault.DAMAGED if b"<svg" in data else Fault.UNKNOWN) from error
        self._check_uses()

    def embedded(self) -> Iterator[bytes]:
        for address in filter(lambda address: address.startswith("data:"), self.images):
            kind, _, content = address.partition(",")
            try:
                data = unquote_to_bytes(content)
                yield base64.b64decode(data + b"==") if kind.endswith("base64") else data
            except ValueError as error:
                raise Unusable(Fault.DAMAGED) from error

    @property
    def links_a_file(self) -> bool:
        return not all(address.startswith(("data:", "#")) for address in self.images)

    def _enter(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if not self._elements:
            if tag != "svg":
                raise Unusable(Fault.UNKNOWN)
            self.root = attributes
        self._open.append((attributes.get("id"), self._elements, len(self._uses)))
        self._elements += 1
        if self._elements > MOST_SVG_ELEMENTS or len(self._open) > _DEEPEST:
            raise Unusable(Fault.INTRICATE)
        if tag in ("use", "image", "feImage"):
            found = self._uses if tag == "use" else self.images
            found += [to.strip() for name, to in attributes.items() if name.endswith("href") and to.strip()][:1]

    def _leave(self, tag: str) -> None:
        key, elements, uses = self._open.pop()
        if key is not None:
            self._spans[f"#{key}"] = self._elements - elements, range(uses, len(self._uses))

    def _check_uses(self) -> None:
        def expanded(elements: int, uses: range) -> int:
            for number in uses:
                if (elements := elements + drawn(self._uses[number])) > MOST_SVG_ELEMENTS:
                    raise Unusable(Fault.INTRICATE)
            return elements

        @cache
        def drawn(address: str) -> int:
            return expanded(*self._spans[address]) if address in self._spans else 0

        try:
            expanded(self._elements, range(len(self._uses)))
        except RecursionError as error:
            raise Unusable(Fault.INTRICATE) from error


def drawn_as_png(data: bytes, size: Point, patience: float = 1) -> bytes:
    """`patience` multiplies the time allowed. The latest is kept, since a drawing is checked and then shown."""
    if (png := _latest.get((data, size))) is None:
        png = _drawn(data, size, patience)
        _latest.clear()
        _latest[data, size] = png
    return png


def _drawn(data: bytes, size: Point, patience: float) -> bytes:
    sides = (str(max(1, round(side * LONGEST_SIDE / max(size)))) for side in size)
    seconds = patience * min(SECONDS + SECONDS_A_MEGABYTE * len(data) / limits.MEGABYTE, MOST_SECONDS)
    program = ["--draw-svg"] if getattr(sys, "frozen", False) else ["-P", svg_painter.__file__]
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            source, target = Path(folder, "drawing.svg"), Path(folder, "picture.png")
            source.write_bytes(data)
            code = subprocess.run(
                [sys.executable, *program, source, target, *sides, str(seconds)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                # Threads would count against its limits of time and memory, more of them on a better laptop.
                env=os.environ | {"QT_NO_GUI_THREADPOOL": "1"},
                timeout=_STUCK_SECONDS,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                check=False,
            ).returncode
            if code == 0:
                return target.read_bytes()
    except subprocess.TimeoutExpired as error:
        raise Unusable(Fault.SLOW) from error
    except OSError as error:
        raise Unusable(Fault.UNDRAWN) from error
    raise Unusable(Fault.DAMAGED if code == svg_painter.UNREADABLE else Fault.SLOW)


def _check_entity(name: str, is_parameter: bool, value: str | None, *_: str | None) -> None:
    """Drawing programs abbreviate with entities. One that holds another, or names a file, is no abbreviation."""
    if value is None or "&" in value or "<" in value or len(value) > _LONGEST_ENTITY:
        raise Unusable(Fault.DAMAGED)
