from hypothesis import given, settings
from hypothesis import strategies as st

from senate_printables.blocks import Paragraph
from senate_printables.documents import Masthead, Part, Sheet
from senate_printables.fonts import Face, shape
from senate_printables.pdf import render
from senate_printables.text import Style, fit, wrap
from tests.support.pdfs import squeezed, text_of

STYLE = Style(Face.SERIF, 10)


def printed(text):
    return render([Part(Sheet(Masthead("Title"), (Paragraph(text),)))])


def test_markup_and_quotes_print_as_typed():
    typed = """<b>Гай</b> & "Юлий" O'Neil &amp; (a\\b) <font size=90>"""
    assert typed in text_of(printed(typed))


def test_a_character_that_the_main_font_lacks_comes_from_another():
    assert [run.font.split("-")[0] for run in shape("a⅓b", Face.BOLD)] == ["PT Serif", "Noto Sans", "PT Serif"]
    pdf = printed("⅓ Ἀχαΐα")
    assert "⅓ Ἀχαΐα" in text_of(pdf)
    assert not pdf.missing


def test_a_numeral_glyph_is_spelt_out():
    pdf = printed("Legio Ⅳ")
    assert "Legio IV" in text_of(pdf)
    assert not pdf.missing


def test_a_character_that_no_font_has_is_reported_and_not_boxed():
    pdf = printed("Marcus 龍 🦅")
    assert pdf.missing == {"龍": "Marcus 龍 🦅", "🦅": "Marcus 龍 🦅"}
    assert "Marcus ? ?" in text_of(pdf)


def test_invisible_characters_print_nothing_and_raise_no_alarm():
    pdf = printed("Ма\u00adрк\u200d\ufe0f\tКрасс\x00и\u0306")
    assert "Марк Красс й" in text_of(pdf)
    assert not pdf.missing


def test_a_long_word_shrinks_before_it_is_split():
    lines, style = fit("Константинополь", STYLE, 22, 10)
    assert lines == ["Константинополь"]
    assert style.size < STYLE.size


def test_a_double_name_is_split_at_its_hyphen():
    assert wrap("Римский-Корсаков", STYLE, 22) == ["Римский-", "Корсаков"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text("Щшl .-Wя\n⅓", min_size=1, max_size=200), st.floats(6, 80), st.floats(2, 20))
def test_any_text_fits_any_box_whole(text, width, height):
    lines, style = fit(text, STYLE._replace(tracking=0.05), width, height)
    assert squeezed("".join(lines)) == squeezed(text)
    assert max(map(style.width, lines)) <= width + 1e-6
    assert len(lines) * style.leading <= height
