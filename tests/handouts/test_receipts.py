import time

import pytest

from senate.language import words_for
from senate.printing.output import to_pdf
from senate.printing.receipts import receipt
from senate.reports.rome.debts import debts
from senate.staff.cash_box import settle
from tests.support.pdfs import text_of
from tests.support.printed_games import amend, handout, play

NOON = time.mktime((2031, 3, 15, 12, 0, 0, 0, 0, -1))


@pytest.fixture
def session(session, monkeypatch):
    """Entry N is written at N minutes past noon."""
    monkeypatch.setattr(time, "time", lambda: NOON + 60 * (len(session.history.entries) + 1))
    play(session, "price item=supply amount=15\nsupply units=I,II by=cato")
    return session


def read(session, entry, language="en"):
    return text_of(to_pdf(receipt(session, entry, words_for(language))))


def test_an_amended_receipt_names_the_amendment_and_both_times(session):
    assert "amended" not in read(session, 2).lower()
    amend(session, 2, "supply units=I by=brutus")
    found = read(session, 2)
    assert "Receipt 2 · amended Cycle 1 · 2031-03-15 12:02 · Анна Amended by entry 3, 2031-03-15 12:03." in found
    assert "Received: 15 denarii Replaces the receipt for 20 received." in found
    assert read(session, 3) == text_of(to_pdf(handout(session, "receipts"))) == found
    assert all(line in found for line in ("Still to hand out: 20 to Treasury.", "Still to collect: 15 from Brutus."))
    settle(session, *debts(session))
    assert "Still" not in read(session, 2)


def test_amending_a_price_marks_only_the_receipts_that_it_changed(session):
    play(session, "transfer from=bank to=cato amount=5")
    amend(session, 1, "price item=supply amount=30")
    assert "Amended by entry 4" in read(session, 2)
    assert "Received: 40 denarii" in read(session, 2)
    assert "mended" not in read(session, 3)


@pytest.mark.parametrize(
    ("take_back", "said"),
    [(lambda session: amend(session, 2, None), "Struck"), (lambda session: session.undo(), "Undone")],
)
def test_a_receipt_that_was_taken_back_is_void(session, take_back, said):
    take_back(session)
    for found in (read(session, 2), read(session, 3)):
        assert "Receipt 2 · void Cycle 1 · 2031-03-15 12:02" in found
        assert f"{said} by entry 3, 2031-03-15 12:03." in found
        assert "Total 20" in found
        assert "Received" not in found
    assert "Недействительна" in read(session, 2, "ru")
    assert not handout(session, "receipts").parts


def test_a_receipt_follows_the_undoing_and_redoing_of_its_amendment(session):
    amend(session, 2, "supply units=I by=brutus")
    session.undo()
    found = read(session, 2)
    assert all(line in found for line in ("Receipt 2 Cycle", "Amendment 3 undone by entry 4", "Received: 20"))
    session.undo()
    assert "Total 20" in read(session, 2)
    assert "Receipt 2 · void" in read(session, 2)
    session.redo()
    session.redo()
    found = read(session, 2)
    assert all(line in found for line in ("· amended", "Redone by entry 6", "3 redone by entry 7", "Received: 15"))
