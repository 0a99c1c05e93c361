import pytest

from tests.support.desk_game import desk_session
from tests.support.desktop import open_window


@pytest.fixture
def window(qapp, tmp_path):
    desk_session(tmp_path / "game.senate").close()
    opened = open_window(tmp_path / "game.senate")
    yield opened
    opened.close()


@pytest.fixture
def session(window):
    return window.table.console.session
