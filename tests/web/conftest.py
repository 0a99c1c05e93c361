import pytest

from senate.web.app import create_app
from senate.web.bulletin_cache import BulletinCache
from senate.web.limits import Limiter
from senate.web.server import PhoneServer
from senate.web.staff_link import link_path, staff_token
from tests.support.bad_network import Link
from tests.support.desk_game import desk_session
from tests.support.phone_referee import Referee
from tests.support.phone_till import Clerk
from tests.support.phones import NO_BROWSER, browser_paths, open_phone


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
    return create_app(session, BulletinCache(session), "en", limiter=Limiter(lambda: now[0], effort=lambda: 0))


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


@pytest.fixture(scope="session")
def browser():
    pytest.importorskip("selenium")
    if browser_paths() is None:
        pytest.skip(NO_BROWSER)
    opened = open_phone()
    yield opened
    opened.driver.quit()


@pytest.fixture
def hire(browser, session):
    """Sits a clerk or a referee down at a phone of his own, with his own link to the console."""
    app, clerks = create_app(session, BulletinCache(session), "en"), []

    def sit_down(name, language="en", post=""):
        kind = Referee if post == "battles" else Clerk
        clerks.append(kind(browser.another(), Link(app), link_path(session, post), name, language))
        return clerks[-1]

    yield sit_down
    browser.close_others()
    for clerk in clerks:
        clerk.link.close()
        browser.forget(clerk.link.url)
