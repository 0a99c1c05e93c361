import gzip
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from senate.kernel.phrases import BadInput
from senate.language import words_for
from senate.scenario.geometry.pictures import LONGEST_SIDE, load_picture, pixels_of

SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}>{}</svg>'


def refusal(path, data):
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    with pytest.raises(BadInput) as raised:
        load_picture(path)
    assert path.name in words_for("ru").explain(raised.value)
    return raised.value.phrases[0].key


def test_a_phone_photo_is_turned_upright_scaled_down_and_stripped(tmp_path):
    image = Image.new("RGB", (5000, 2500), "white")
    image.paste("red", (0, 0, 500, 500))
    exif = Image.Exif()
    exif[0x0112] = 6
    exif[0x010F] = "A phone"
    image.save(tmp_path / "photo.png", "JPEG", exif=exif)
    picture = load_picture(tmp_path / "photo.png")
    pixels = pixels_of(picture)
    assert (picture.format, picture.size, pixels.size) == ("jpeg", (800, 1600), (LONGEST_SIDE // 2, LONGEST_SIDE))
    assert pixels.getpixel((pixels.width - 10, 10))[1] < 30
    assert b"A phone" not in picture.data


@pytest.mark.parametrize(
    ("image", "colour"),
    [
        (Image.new("RGBA", (8, 8), (0, 0, 0, 0)), (255, 255, 255)),
        (Image.new("1", (8, 8), 1), (255, 255, 255)),
        (Image.fromarray(np.full((8, 8), 0x4000, np.uint16)), (64, 64, 64)),
    ],
)
def test_any_kind_of_png_keeps_its_look(tmp_path, image, colour):
    image.save(tmp_path / "map.png")
    assert pixels_of(load_picture(tmp_path / "map.png")).getpixel((1, 1)) == colour


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_a_small_file_that_claims_a_vast_picture_is_refused_from_its_header(tmp_path, side):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
    data = b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"\0" * 100))
    assert refusal(tmp_path / "vast.png", data) == "geometry-picture-large"


def test_broken_and_foreign_files_are_named_as_such(tmp_path):
    Image.effect_noise((200, 200), 50).save(tmp_path / "whole.png")
    assert refusal(tmp_path / "cut.png", (tmp_path / "whole.png").read_bytes()[:5000]) == "geometry-picture-damaged"
    assert refusal(tmp_path / "cut.svg", "<svg><g>") == "geometry-picture-damaged"
    assert refusal(tmp_path / "empty.png", b"") == "geometry-picture-unknown"
    assert refusal(tmp_path / "page.svg", "<html/>") == "geometry-picture-unknown"


@pytest.mark.parametrize("size", ['viewBox="0,0,300,150"', 'width="20cm" height="100mm"'])
def test_a_drawing_keeps_its_proportions(tmp_path, size):
    (tmp_path / "map.svg").write_text(SVG.format(size, ""))
    assert load_picture(tmp_path / "map.svg").size == (1600, 800)


def test_a_drawing_that_multiplies_itself_or_needs_another_file_is_refused(tmp_path):
    levels = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 10 + "</g>" for n in range(1, 9))
    assert refusal(tmp_path / "many.svg", SVG.format("", levels)) == "geometry-picture-intricate"
    assert (
        refusal(tmp_path / "loop.svg", SVG.format("", '<g id="a"><use href="#a"/></g>')) == "geometry-picture-intricate"
    )
    assert refusal(tmp_path / "link.svg", SVG.format("", '<image href="scan.png"/>')) == "geometry-picture-linked"
    entities = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
    swelling = f'<!DOCTYPE svg [<!ENTITY e0 "text">{entities}]>{SVG.format("", "&e9;")}'
    assert refusal(tmp_path / "swelling.svg", swelling) == "geometry-picture-damaged"


@pytest.mark.parametrize("kind", ["WEBP", "GIF", "BMP", "TIFF", "TGA", "PPM", "PCX", "JPEG2000", "QOI"])
def test_any_format_is_read_whatever_its_name_and_half_of_one_is_refused(tmp_path, kind):
    image = Image.effect_noise((200, 100), 40).convert("RGB")
    image.paste("red", (0, 0, 50, 50))
    image.save(tmp_path / "map.dat", kind)
    picture = load_picture(tmp_path / "map.dat")
    assert picture.size == (1600, 800)
    assert pixels_of(picture).getpixel((20, 20)) == pytest.approx((255, 0, 0), abs=8)
    whole = (tmp_path / "map.dat").read_bytes()
    assert refusal(tmp_path / "cut.dat", whole[: len(whole) // 2]) == "geometry-picture-damaged"


@pytest.mark.parametrize("kind", ["WEBP", "TIFF"])
def test_other_formats_are_turned_upright_too(tmp_path, kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (200, 100)).save(tmp_path / "map", kind, exif=exif)
    assert load_picture(tmp_path / "map").size == (800, 1600)


@pytest.mark.parametrize("level", [np.uint16(0x8000), np.int32(0x8000), np.float32(0.5)])
def test_deep_greys_are_scaled(tmp_path, level):
    Image.fromarray(np.full((8, 8), level)).save(tmp_path / "map.tiff")
    assert pixels_of(load_picture(tmp_path / "map.tiff")).getpixel((1, 1)) == (128, 128, 128)


def test_white_land_on_nothing_gets_a_sea(tmp_path):
    image = Image.new("RGBA", (40, 40))
    image.paste("white", (10, 10, 30, 30))
    image.save(tmp_path / "map.png")
    pixels = pixels_of(load_picture(tmp_path / "map.png"))
    assert pixels.getpixel((20, 20)) == (255, 255, 255) != pixels.getpixel((1, 1))


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_other_formats_are_refused_from_their_headers_too(tmp_path, side):
    bitmap = b"BM" + struct.pack("<IIIIiiHH", 0, 0, 54, 40, side, side, 1, 24) + bytes(100)
    for data in (bitmap, b"P6 %d %d 255 " % (side, side)):
        assert refusal(tmp_path / "vast", data) == "geometry-picture-large"


def test_a_packed_drawing_is_read_within_the_same_limit(tmp_path):
    (tmp_path / "map.svgz").write_bytes(gzip.compress(SVG.format('viewBox="0 0 2 1"', "").encode()))
    assert load_picture(tmp_path / "map.svgz").size == (1600, 800)
    assert refusal(tmp_path / "vast.svgz", gzip.compress(bytes(36_000_000), 1)) == "geometry-picture-heavy"
