"""Draws a user's SVG as a PNG. It is a program of its own, so that a drawing that never finishes can be stopped.

Arguments: the drawing's file, the picture's file, its width and height, and the seconds and bytes of memory allowed.
"""

import base64
import faulthandler
import re
import signal
import sys
from collections.abc import Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, iterparse, tostring

import fontpkg
import resvg_py

from senate.scenario import limits
from senate.scenario.picture_faults import EXIT_CODES, MOST_SVG_ELEMENTS, Fault, Unusable
from senate.scenario.raster_check import SIGNATURES, check_raster

_SANS, _SERIF, _FALLBACK = "PT Sans", "PT Serif", "Noto Sans"
_SECONDS_A_LETTER, _SECONDS_A_PATH, _MOST_EARNED = 0.0002, 0.0001, 10
_LENGTH = re.compile(r"\s*(\d*\.?\d+)\s*(px|pt|pc|mm|cm|in)?\s*")
_PIXELS_IN = {"pt": 96 / 72, "pc": 16.0, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0}


def main(arguments: Sequence[str]) -> int:
    source, target, width, height, seconds, memory = arguments
    _limit(float(seconds), int(memory))
    try:
        root = _read(Path(source))
        _check_repeats(root)
        _check_images(root)
        if earned := _earned_seconds(root):
            _limit(float(seconds) + earned, int(memory))
        if "viewBox" not in root.attrib and (size := own_size(root)):
            root.set("viewBox", f"0 0 {size[0]} {size[1]}")
        if "viewBox" in root.attrib:
            root.attrib |= {"width": width, "height": height, "preserveAspectRatio": "none"}
        Path(target).write_bytes(rasterised(tostring(root, "unicode"), int(width), int(height)))
    except Unusable as unusable:
        return EXIT_CODES[unusable.fault]
    except ValueError:
        return EXIT_CODES[Fault.DAMAGED]
    except OSError:
        return EXIT_CODES[Fault.UNDRAWN]
    return 0


def rasterised(svg: str, width: int, height: int) -> bytes:
    """A PNG on white, in the console's own fonts. The drawing must be trusted: resvg opens any file that it names."""
    return resvg_py.svg_to_bytes(
        svg,
        width=width,
        height=height,
        dpi=96,
        background="white",
        # Bilinear, which takes half the time of the usual bicubic.
        style_sheet="image { image-rendering: smooth }",
        skip_system_fonts=True,
        font_dirs=[str(fontpkg.path(family).parent) for family in (_SANS, _SERIF, _FALLBACK)],
        font_family=_SANS,
        sans_serif_family=_SANS,
        serif_family=_SERIF,
    )


def own_size(root: Element) -> tuple[float, float] | None:
    box = root.get("viewBox", "").replace(",", " ").split()[2:]
    for sides in (box, [root.get("width", ""), root.get("height", "")]):
        lengths = [float(found[1]) * _PIXELS_IN.get(found[2], 1) for found in map(_LENGTH.fullmatch, sides) if found]
        if len(lengths) == 2 and all(0 < length < limits.COORDINATE for length in lengths):
            return lengths[0], lengths[1]
    return None


def _limit(seconds: float, memory: int) -> None:
    """Ends the process from outside Python, which gets no turn while resvg draws."""
    if sys.platform == "win32":
        faulthandler.dump_traceback_later(1.5 * seconds, exit=True, file=2)
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        # Processor time, so that a busy laptop refuses no more than an idle one.
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _earned_seconds(root: Element) -> float:
    """Letters and short paths are slow for the bytes that they take. As many as a map can hold get time for it."""
    letters = sum(len(run.strip()) for text in root.iterfind(".//{*}text") for run in text.itertext())
    earned = letters * _SECONDS_A_LETTER + len(root.findall(".//{*}path")) * _SECONDS_A_PATH
    return earned if earned <= _MOST_EARNED else 0


def _read(path: Path) -> Element:
    try:
        elements: list[Element] = [found for _, found in islice(iterparse(path, ["start"]), MOST_SVG_ELEMENTS + 1)]
    except (ParseError, ValueError, LookupError) as error:
        raise Unusable(Fault.DAMAGED if b"<svg" in path.read_bytes() else Fault.UNKNOWN) from error
    if elements[0].tag.rpartition("}")[2] != "svg":
        raise Unusable(Fault.UNKNOWN)
    if len(elements) > MOST_SVG_ELEMENTS:
        raise Unusable(Fault.INTRICATE)
    return elements[0]


def _check_repeats(root: Element) -> None:
    named = {f"#{element.get('id')}": element for element in root.iterfind(".//*[@id]")}
    used = {use: [named[to] for to in _addresses(use) if to in named][:1] for use in root.iterfind(".//{*}use")}

    @cache
    def drawn(element: Element) -> int:
        return 1 + sum(map(drawn, used.get(element, element)))

    try:
        if drawn(root) > MOST_SVG_ELEMENTS:
            raise Unusable(Fault.INTRICATE)
    except RecursionError as error:
        raise Unusable(Fault.INTRICATE) from error


def _check_images(root: Element) -> None:
    """resvg passes over a broken picture in silence, and takes any address but these two kinds for a file's path."""
    pixels = 0
    for image in (*root.iterfind(".//{*}image"), *root.iterfind(".//{*}feImage")):
        for address in _addresses(image):
            if embedded := re.match("data:([^,#]*),", address):
                data = unquote_to_bytes(address[embedded.end() :])
                data = base64.b64decode(data + b"==") if embedded[1].endswith("base64") else data
                pixels += check_raster(data, limits.PICTURE_PIXELS - pixels) if data.startswith(SIGNATURES) else 0
            elif not re.fullmatch(r"#[^/\\]*", address):
                raise Unusable(Fault.LINKED)


def _addresses(element: Element) -> list[str]:
    return [to.strip() for name, to in element.items() if name.endswith("href") and to.strip()]


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
