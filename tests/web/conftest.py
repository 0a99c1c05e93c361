import pytest

from senate.web.app import create_app
from senate.web.bulletin import Press
from senate.web.limits import Limiter
from senate.web.server import PhoneServer
from senate.web.staff_link import staff_token
from tests.support.desk_game import desk_session


@pytest.fixture
def session(tmp_path):
    with desk_session(tmp_path / "game.senate") as opened:
        yield opened


@pytest.fixture
def now():
    """The limiter's clock, which stands still until a test moves it."""
    return [0.0]


@pytest.fixture
def app(session, now):
    return create_app(session, Press(session), "en", limiter=Limiter(lambda: now[0], effort=lambda: 0))


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def staff(session):
    return f"/s/{staff_token(session)}/"


@pytest.fixture
def server(session):
    with PhoneServer(session, "en", port=0) as running:
        yield running
