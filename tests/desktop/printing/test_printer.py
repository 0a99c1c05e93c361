import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import qCritical
from PySide6.QtPrintSupport import QPrinter

from senate.desktop.kit.work import Cancelled
from senate.desktop.printing.printer import cautions, open_printer, print_pdf
from senate.handouts.handout import bound
from senate.kernel.phrases import Problem
from senate.language import words_for
from senate.printing.output import to_pdf
from senate.session import Session
from senate_printables.documents import PAPER_SIZES
from tests.support.pdfs import MM, card_sizes, codes_on, pages_of
from tests.support.printed_games import handout, sample, set_up
from tests.support.printers import file_printer


@pytest.fixture
def session(tmp_path):
    with Session.create(tmp_path / "g.senate", "rome", sample(), 1) as session:
        yield session


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_qt_prints_at_true_size_and_turns_a_wide_page(qapp, session, tmp_path, paper):
    pdf, seen = to_pdf(bound("Pack", [handout(session, "cards"), handout(session, "map")]), paper), []
    print_pdf(pdf, file_printer(tmp_path / "out.pdf"), "Pack", lambda *step: seen.append(step))
    cards, chart = pages_of(tmp_path / "out.pdf")
    assert [side * MM for side in chart.get_size()] == pytest.approx(PAPER_SIZES[paper], abs=0.2)
    widths, heights, left = card_sizes(cards)
    assert (*widths, *heights) == pytest.approx([63] * 3 + [88] * 3, abs=0.2)
    assert left == pytest.approx((PAPER_SIZES[paper][0] - 3 * 63) / 2, abs=0.2)
    assert len(codes_on(cards)) == 6
    assert seen == [(1, 2), (2, 2)]


def test_a_one_sided_printer_gets_no_blank_pages_and_is_named_as_such(qapp, session, tmp_path):
    set_up(session, backs=True)
    pdf = to_pdf(bound("Pack", [handout(session, "badge"), handout(session, "cards")]))
    device = file_printer(tmp_path / "out.pdf", 100)
    sent = print_pdf(pdf, device, "Pack", lambda *_: None)
    assert (pdf.pages, sent, len(pages_of(tmp_path / "out.pdf"))) == (4, 3, 3)
    assert [caution.key for caution in cautions(pdf, device)] == ["printing-one-sided"]


def test_a_printer_that_refuses_the_job_is_reported(qapp, session, tmp_path):
    with pytest.raises(Problem) as caught:
        print_pdf(to_pdf(handout(session, "badge")), file_printer(tmp_path / "no" / "out.pdf"), "", lambda *_: None)
    assert "did not take the job" in words_for("en").explain(caught.value)


@pytest.mark.parametrize("failing_page", [1, 2])
def test_a_failure_that_qt_only_logs_is_reported(qapp, session, tmp_path, failing_page):
    def complain(page, _):
        if page == failing_page:
            qCritical("QWin32PrintEngine::end: EndDoc failed")

    pdf = to_pdf(bound("Pack", [handout(session, "badge")] * 2))
    with pytest.raises(Problem) as caught:
        print_pdf(pdf, file_printer(tmp_path / "out.pdf", 50), "Pack", complain)
    assert "did not take the job" in words_for("en").explain(caught.value)


def test_a_cancelled_job_is_withdrawn_before_qt_ends_it(qapp, session, tmp_path):
    def cancel(*_):
        raise Cancelled

    device, asked = file_printer(tmp_path / "out.pdf", 50), []
    engine = SimpleNamespace(setProperty=lambda _, value: asked.append((value, device.paintingActive())))
    device.outputFormat, device.printEngine = lambda: QPrinter.OutputFormat.NativeFormat, lambda: engine
    with pytest.raises(Cancelled):
        print_pdf(to_pdf(handout(session, "badge")), device, "Pack", cancel)
    assert asked == [(device.printerName() if sys.platform == "win32" else ["copies", "0"], True)]
    assert not device.paintingActive()


@pytest.mark.parametrize(("name", "words"), [("", "No printer was found"), ("Unplugged", "“Unplugged” is no longer")])
def test_a_missing_printer_is_reported(qapp, name, words):
    with pytest.raises(Problem) as caught:
        open_printer(name)
    assert words in words_for("en").explain(caught.value)
