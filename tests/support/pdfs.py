"""Reads a PDF back as a person or a scanner would."""

from contextlib import closing
from itertools import combinations

import numpy
import pypdfium2
import zxingcpp

from senate_printables.raster import PDFIUM_LOCK

MM = 25.4 / 72


def pages_of(pdf):
    """Takes a `Pdf`, bytes or a path. Not safe while a window draws previews: use `each_page` there."""
    return list(pypdfium2.PdfDocument(getattr(pdf, "data", pdf)))


def each_page(pdf, read):
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(getattr(pdf, "data", pdf))) as document:
        return [read(page) for page in list(document)]


def page_sizes(pdf):
    return each_page(pdf, lambda page: page.get_size())


def page_texts(pdf):
    return each_page(pdf, lambda page: " ".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split()))


def text_of(pdf):
    return " ".join(page_texts(pdf))


def squeezed(text):
    """For finding a name that may have been wrapped anywhere."""
    return "".join(text.split())


def picture(page, dpi=150):
    return page.render(scale=dpi / 72, grayscale=True).to_pil()


def codes_on(page, dpi=150):
    found = zxingcpp.read_barcodes(picture(page, dpi), formats=zxingcpp.BarcodeFormat.QRCode)
    return [code.text for code in found]


def codes_of(pdf, dpi=150):
    return [code for codes in each_page(pdf, lambda page: codes_on(page, dpi)) for code in codes]


def card_sizes(page):
    """Measures a rendered page between its crop marks: the columns' widths, the rows' heights and the left margin."""
    pixels = numpy.asarray(picture(page, 254))
    ys = _marks(pixels[:, (pixels.shape[1] - 3 * 630) // 2 - 30])
    xs = _marks(pixels[round(ys[0] * 10) - 30])
    return numpy.diff(xs), numpy.diff(ys), xs[0]


def _marks(pixels):
    dark = numpy.flatnonzero(pixels < 160)
    return [(run.mean() + 0.5) / 10 for run in numpy.split(dark, numpy.flatnonzero(numpy.diff(dark) > 1) + 1)]


def letter_boxes(page):
    """Each visible character with its left, top, right and bottom, in millimetres from the page's top left."""
    text, height = page.get_textpage(), page.get_height()
    letters = ((text.get_text_range(index, 1), text.get_charbox(index)) for index in range(text.count_chars()))
    return [
        (letter, left * MM, (height - top) * MM, right * MM, (height - bottom) * MM)
        for letter, (left, bottom, right, top) in letters
        if letter.strip() and right > left
    ]


def collisions(page):
    """Pairs of characters that are printed over each other. Italics overhang a little, which doesn't count."""
    cells = {}
    for box in letter_boxes(page):
        for cell in {(int(x // 4), int(y // 4)) for x in (box[1], box[3]) for y in (box[2], box[4])}:
            cells.setdefault(cell, []).append(box)
    return {pair for boxes in cells.values() for pair in combinations(boxes, 2) if _collide(*pair)}


def _collide(one, other):
    if not (one[0].isalnum() and other[0].isalnum()):
        return False
    across = min(one[3], other[3]) - max(one[1], other[1])
    down = min(one[4], other[4]) - max(one[2], other[2])
    narrower, shorter = min(box[3] - box[1] for box in (one, other)), min(box[4] - box[2] for box in (one, other))
    return across > 0.75 * narrower and down > 0.3 * shorter
