import pytest

from senate.storage import database
from tests.support import small_game


@pytest.fixture
def session(tmp_path):
    with small_game.create(tmp_path / "stick" / "game.senate") as session:
        yield session


@pytest.fixture
def played(session):
    """A closed game of six entries, with a backup of the first five."""
    for amount in range(1001, 1005):
        small_game.pay(session, amount)
    small_game.do(session, "next")
    session.copies.finish()
    small_game.pay(session, 7777)
    session.close()
    return session.path


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
