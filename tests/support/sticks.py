"""A USB stick that is pulled out while a game on it is open."""

import os
from contextlib import contextmanager


def break_contact(session):
    """Windows moves and deletes no open file. There a file vanishes only with its disk, which ends every handle."""
    session.copies.finish()
    if os.name == "nt":
        session._game.file._disconnect()


@contextmanager
def pulled_out(session):
    stick = session.path.parent
    break_contact(session)
    pocket = stick.rename(stick.with_name("pocket"))
    yield
    pocket.rename(stick)
