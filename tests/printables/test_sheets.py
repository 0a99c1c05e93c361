import pytest

from senate_printables.blocks import Beside, Column, Heading, Item, Items, Paragraph, Table
from senate_printables.documents import Masthead, Part, Sheet, Slips
from senate_printables.pdf import render
from senate_printables.raster import rasterise
from tests.support.pdfs import collisions, letter_boxes, page_texts, pages_of, text_of

HEAD = Masthead("Roll", "Cycle 1", "Footer", "Secret")


def table(rows):
    return Table((Column("Number"), Column("Name")), tuple((f"n{row}.", "Cato") for row in range(rows)))


def test_a_long_table_repeats_its_titles_and_the_warning_on_every_page():
    pages = page_texts(render([Part(Sheet(HEAD, (table(90),)))]))
    assert len(pages) == 3
    assert all("NUMBER" in page and "SECRET" in page for page in pages)
    assert all(f"n{row}." in " ".join(pages) for row in range(90))
    assert "3 / 3" in pages[-1]


@pytest.mark.parametrize(
    "wrap",
    [
        Paragraph,
        lambda text: Items((Item(text),)),
        lambda text: Table((Column("A"), Column("B")), ((text, "b"),)),
        lambda text: Beside((Paragraph(text),), (Paragraph("b"),)),
    ],
)
def test_a_text_taller_than_a_page_runs_on_without_loss(wrap):
    pdf = render([Part(Sheet(HEAD, (wrap("Щит " * 1500),)))], "letter")
    assert pdf.pages > 1
    assert text_of(pdf).count("Щит") == 1500
    for page in pages_of(pdf):
        assert not collisions(page)
        assert all(bottom < 279.4 - 20 for letter, *_, bottom in letter_boxes(page) if letter == "Щ")


def test_a_heading_is_never_left_at_the_foot_of_a_page():
    for rows in range(26, 32):
        pages = page_texts(render([Part(Sheet(HEAD, (table(rows), Heading("Ships"), Paragraph("Trireme"))))]))
        assert all(("Ships" in page) == ("Trireme" in page) for page in pages)


def test_a_one_page_sheet_shrinks_but_not_past_reading():
    assert render([Part(Sheet(HEAD, (table(45),), most_pages=1))]).pages == 1
    assert render([Part(Sheet(HEAD, (table(200),), most_pages=1))]).pages > 1


def test_a_few_lines_left_over_do_not_start_a_page():
    counts = {rows: render([Part(Sheet(HEAD, (table(rows),)))]).pages for rows in range(26, 36)}
    overflowing = min(rows for rows, pages in counts.items() if pages == 2)
    assert page_texts(render([Part(Sheet(HEAD, (table(overflowing),)))]))[1].count("Cato") > 2


def test_slips_go_four_to_a_page():
    slips = tuple(Sheet(Masthead(f"Slip {number}"), ()) for number in range(5))
    assert [page.count("Slip") for page in page_texts(render([Part(Slips(slips))]))] == [4, 1]


def test_copies_are_collated_and_cost_little_room():
    sheet = Sheet(HEAD, (table(40),))
    one, sixty = render([Part(sheet)]), render([Part(sheet, 60)])
    assert page_texts(sixty) == page_texts(one) * 60
    assert sixty.distinct == one.distinct == (0, 1)
    assert len(sixty.data) < 3 * len(one.data)


def test_progress_counts_pages_and_can_stop_the_work():
    seen = []

    def progress(done, total):
        seen.append((done, total))
        if done == 2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        render([Part(Sheet(HEAD, ()), 5)], progress=progress)
    assert seen == [(1, 5), (2, 5)]
    assert "Roll" in text_of(render([Part(Sheet(HEAD, ()))]))


def test_a_page_is_rasterised_at_its_true_size():
    pixels = rasterise(render([Part(Sheet(HEAD, ()))]).data, 0, 254)
    assert (pixels.width, pixels.height) == pytest.approx((2100, 2970), abs=1)
    assert len(pixels.data) == pixels.stride * pixels.height
