from contextlib import ExitStack
from itertools import count

import pytest

from senate.session import Session
from tests.support.printed_games import sample


@pytest.fixture
def start(tmp_path):
    numbers = count()
    with ExitStack() as stack:
        yield lambda game, seed=1: stack.enter_context(
            Session.create(tmp_path / f"{next(numbers)}.senate", "rome", game, seed)
        )


@pytest.fixture
def session(start):
    return start(sample())
