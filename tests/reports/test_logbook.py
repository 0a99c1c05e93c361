import pytest

from senate.language import words_for
from senate.reports.logbook import Logbook, Query, date_of
from senate.rome.supply import Supply
from senate.session import Session
from tests.support.battles import CAMPAIGN
from tests.support.desktop import sample_game


@pytest.fixture
def session(tmp_path):
    with Session.open(sample_game(tmp_path / "game.senate", *CAMPAIGN)) as opened:
        yield opened


def find(book, language="en", **query):
    book.follow()
    return list(filter(book.matcher(Query(**query), words_for(language)), range(1, len(book) + 1)))


def test_each_entry_is_dated_as_its_state_is(session):
    session.commit(session.parse("set_game cycle=7"))
    for step in (session.undo, session.redo, session.undo, *[session.undo] * 4):
        step()
    session.amend(session.preview_amendment(30, None, drop_refused=True))
    book = Logbook(session.history)
    book.follow()
    assert book.dates == [date_of(session.history.state_at(n)) for n in range(len(session.history.entries) + 1)]


def test_search_follows_a_new_name_a_new_language_and_an_amendment(session):
    book = Logbook(session.history)
    assert find(book, text="paullus viii") == [15, 17]
    session.commit(session.parse("rename senator=paullus name=Aemilius"))
    assert find(book, text="aemilius viii") == [15, 17]
    assert find(book, "ru", text="УКРЕПЛЕНИЕ") == [3]
    session.amend(session.preview_amendment(3, session.parse("build what=level province=etruria by=cato")))
    assert find(book, "ru", text="укрепление") == [37], "only the amendment, which says what the entry was"


def test_a_search_is_plain_text(session):
    assert find(Logbook(session.history), text=".* (") == []


def test_filters(session):
    session.commit(session.parse('batch item="supply units=VIII by=cato"'))
    book = Logbook(session.history)
    assert find(book, order=Supply) == [2, 16, 17, 31, 36]
    assert set(find(book, trait="by_hand")) >= {24, 25}
