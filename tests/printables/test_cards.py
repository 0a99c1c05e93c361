import pytest
from msgspec.structs import replace

from senate_printables.blocks import Paragraph
from senate_printables.documents import PAPER_SIZES, Card, Deck, Field, Masthead, Part, Sheet, Step, Track
from senate_printables.pdf import render
from tests.support.pdfs import card_sizes, codes_on, collisions, letter_boxes, page_texts, pages_of, squeezed, text_of

CARD = Card(
    emblem="wreath",
    heading="Legion",
    numeral="XIV",
    name="Gemina",
    fields=(Field("Commander", "Scipio"), Field("Province", "Roma")),
    figure=Field("Supply", "12"),
    boxes=Track("Paid", tuple(Step(str(cycle)) for cycle in range(1, 11))),
    code="http://192.168.100.200:65000/c/7531234567890123456789012345",
    footer="No. 1",
)
BACKED = replace(CARD, back=(Field("Rules", "Ж"),))


def deck(cards, paper="a4"):
    return render([Part(Deck(tuple(cards)))], paper)


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_crop_marks_cut_cards_of_63_by_88_millimetres(paper):
    (page,) = pages_of(deck([CARD] * 9, paper))
    width, height = PAPER_SIZES[paper]
    assert [side * 25.4 / 72 for side in page.get_size()] == pytest.approx([width, height], abs=0.01)
    widths, heights, left = card_sizes(page)
    assert (*widths, *heights) == pytest.approx([63] * 3 + [88] * 3, abs=0.15)
    assert left == pytest.approx((width - 3 * 63) / 2, abs=0.15)


def test_nine_cards_go_on_a_page_and_every_code_reads_at_150_dpi():
    cards = [replace(CARD, code=f"{CARD.code}{number}") for number in range(10)]
    first, second = pages_of(deck(cards))
    assert sorted(codes_on(first)) == [card.code for card in cards[:9]]
    assert codes_on(second) == [cards[9].code]


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_a_back_lies_behind_its_front_when_flipped_on_the_long_edge(paper):
    pdf = deck([CARD, CARD, CARD, replace(BACKED, numeral="Ф")], paper)
    front, back = pages_of(pdf)
    ((_, left, top, right, _),) = (box for box in letter_boxes(front) if box[0] == "Ф")
    ((_, back_left, back_top, back_right, _),) = (box for box in letter_boxes(back) if box[0] == "Ж")
    assert (left + right) / 2 == pytest.approx(PAPER_SIZES[paper][0] - (back_left + back_right) / 2, abs=0.2)
    assert 0 < back_top - top < 60
    assert pdf.duplex


def test_with_backs_every_document_starts_a_fresh_sheet():
    sheet = Sheet(Masthead("Prices"), (Paragraph("Road"),))
    pages = page_texts(render([Part(sheet, 2), Part(Deck((BACKED,)))]))
    assert [bool(text) for text in pages] == [True, False, True, False, True, True]
    assert "Gemina" in pages[4]


def test_the_longest_names_stay_whole_and_inside_the_card():
    long, solid = "Публий Корнелий Сципион Эмилиан Африканский " * 4, "Ш" * 200
    card = replace(CARD, heading=long, numeral="Ю" * 60, name=solid, fields=(Field("A", long), Field("B", solid)))
    pdf = deck([card])
    (page,) = pages_of(pdf)
    assert squeezed(text_of(pdf)).count(squeezed(long)) == 2
    assert [text_of(pdf).count(letter) for letter in "ШЮ"] == [400, 60]
    assert not collisions(page)
    for _, left, top, right, bottom in letter_boxes(page):
        assert 10.5 + 3 < left < right < 10.5 + 60
        assert 16.5 + 3 < top < bottom < 16.5 + 85
