"""What each of several simultaneous writers does. A module of its own, so that a new process can import it."""

from senate.session import Session
from tests.support.small_game import pay

ROUNDS = 10


def write(session, name):
    for turn in range(ROUNDS):
        pay(session, 1, operator=name)
        pay(session, 1000, retry_key=f"sent by everyone {turn}")
        session.revise("counter", lambda: {"count": session.records("counter", int).get("count", 0) + 1})


def open_and_write(path, name, start):
    with Session.open(path) as session:
        start.wait(120)
        write(session, name)
