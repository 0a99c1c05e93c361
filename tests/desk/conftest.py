import pytest

from senate.staff.books import staff_books
from tests.support.desk_game import desk_session


@pytest.fixture
def session(tmp_path):
    with desk_session(tmp_path / "game.senate") as opened:
        yield opened


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    """For tests that change nothing."""
    with desk_session(tmp_path_factory.mktemp("desk") / "game.senate") as opened:
        yield staff_books(opened)
