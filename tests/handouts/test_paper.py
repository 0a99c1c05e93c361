"""What a real printer and a real scanner need of a page."""

import numpy
import pytest
import zxingcpp

from senate.handouts import notices
from senate.language import words_for
from senate.outside_undo.print_settings import Kind, set_base_address
from senate.printing.output import to_pdf
from senate_printables.documents import PAPER_SIZES
from senate_printables.raster import rasterise
from tests.support.pdfs import pages_of, picture
from tests.support.printed_games import A_CYCLE, SOME_BUSINESS, handout, play, set_up

RUSSIAN = words_for("ru")
DOTS_A_MM = 4
JOIN_SHEET = notices.join_sheet("Game", [("Desk", "http://10.0.0.2/", "Note")], RUSSIAN)


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_only_marks_for_cutting_cards_lie_in_the_bottom_13_mm(session, paper):
    play(session, A_CYCLE + SOME_BUSINESS + 'raise province=roma by=cato override="x"\n' * 3)
    set_up(session, backs=True, poster_across=2)
    handouts = {kind: handout(session, kind, "ru") for kind in Kind}
    for kind, made in (handouts | {"trial": notices.trial_page(RUSSIAN), "join": JOIN_SHEET}).items():
        pdf = to_pdf(made, paper)
        for page in pdf.distinct:
            data, width, height, stride = rasterise(pdf.data, page, DOTS_A_MM * 25.4, upright=True)
            ink = numpy.frombuffer(data, numpy.uint8).reshape(height, stride)[:, :width] < 250
            foot = ink[-13 * DOTS_A_MM + 1 :]
            if kind in (Kind.CARDS, Kind.BARBARIANS):
                left = (PAPER_SIZES[paper][0] - 3 * 63) / 2
                insides = ((left + 63 * column + 1.5, left + 63 * column + 61.5) for column in range(3))
                foot = numpy.hstack([foot[:, int(one * DOTS_A_MM) : int(other * DOTS_A_MM)] for one, other in insides])
            assert ink.any()
            assert not foot.any(), (kind, page)


@pytest.mark.parametrize("address", [None, "http://192.168.100.200:65000"])
def test_every_code_has_a_quiet_zone_of_four_modules(session, address):
    set_base_address(session, address)
    cards = handout(session, "cards", "ru", units=("I", "g1"))
    for made, codes, dpi in ((cards, 2, 400), (notices.trial_page(RUSSIAN), 1, 400), (JOIN_SHEET, 1, 100)):
        image = picture(pages_of(to_pdf(made))[0], dpi)
        found = zxingcpp.read_barcodes(image, formats=zxingcpp.BarcodeFormat.QRCode)
        assert len(found) == codes
        for code in found:
            ink = numpy.asarray(image) < 160
            (left, top), (right, bottom) = ((at.x, at.y) for at in (code.position.top_left, code.position.bottom_right))
            # The corner square's top edge is seven modules long.
            quiet = int(4 * ink[top + 3, left + 2 :].argmin() / 7)
            ink[top - 2 : bottom + 2, left - 2 : right + 2] = False
            assert quiet > 20
            assert not ink[top - quiet : bottom + quiet, left - quiet : right + quiet].any(), made.title
