"""Pictures that are broken, or that cost far more to draw than their size suggests. Each is its data and its format."""

import base64
import io
import struct
import zlib

from PIL import Image


def drawing(body, before=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {names} viewBox="0 0 100 100">{body}</svg>'.encode(), "svg"


def multiplied(shape, levels):
    groups = (f'<g id="g{n + 1}">' + f'<use xlink:href="#g{n}"/>' * 10 + "</g>" for n in range(levels))
    return drawing(f'<defs><g id="g0">{shape}</g>{"".join(groups)}</defs><use xlink:href="#g{levels}"/>')


def noise(kind, **options):
    saved = io.BytesIO()
    Image.effect_noise((200, 200), 50).save(saved, kind, **options)
    return saved.getvalue()


def png(side, rows):
    """Its checksums are right, whatever its rows hold."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b""), "png"


def embedding(data):
    address = f"data:image/png;base64,{base64.b64encode(data).decode()}"
    return drawing(f'<image width="99" height="99" xlink:href="{address}"/>')


_SHEET = '<rect width="100" height="100" {}/>'
_ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
_PATTERNS = "".join(
    f'<pattern id="p{n + 1}" width="1" height="1">' + _SHEET.format(f'fill="url(#p{n})"') * 10 + "</pattern>"
    for n in range(9)
)
_BLURS = '<filter id="f">' + '<feGaussianBlur stdDeviation="9"/>' * 60 + "</filter>"

HALF_A_PNG = noise("PNG")[:9000], "png"
NESTED_USES = multiplied('<rect width="9" height="9"/>', 9)
BAD = {
    "half a PNG": (HALF_A_PNG, "damaged"),
    "a PNG with a flipped bit": ((noise("PNG").replace(b"IDAT", b"IDAT\1", 1), "png"), "damaged"),
    "a PNG short of rows": (png(800, bytes(101 * 400)), "damaged"),
    "a large PNG short of rows": (png(8000, bytes(1001 * 4000)), "damaged"),
    "a large PNG of nonsense": (png(8000, b"\7" * 1001 * 8000), "damaged"),
    "half a JPEG": ((noise("JPEG")[:5000], "jpeg"), "damaged"),
    "half a progressive JPEG": ((noise("JPEG", progressive=True)[:5000], "jpeg"), "damaged"),
    "half an SVG": ((drawing("<g/>")[0][:-4], "svg"), "damaged"),
    "entities": (drawing("<text>&e9;</text>", f'<!DOCTYPE svg [<!ENTITY e0 "a">{_ENTITIES}]>'), "damaged"),
    "nested uses": (NESTED_USES, "500,000 elements"),
    "deep groups": (drawing("<g>" * 5000 + "</g>" * 5000), "500,000 elements"),
    "many washes": (multiplied(_SHEET.format('opacity=".1"'), 4), "too much time"),
    "nested patterns": (drawing(_PATTERNS + _SHEET.format('fill="url(#p9)"')), "too much time"),
    "filters": (drawing(_BLURS + _SHEET.format('filter="url(#f)"') * 20), "too much time"),
    "a vast raster inside": (embedding(png(30_000, b"")[0]), "100 megapixels"),
    "half a raster inside": (embedding(HALF_A_PNG[0]), "damaged"),
    "another file": (drawing('<image xlink:href="scan.png"/>'), "another file"),
}
