"""Which secrets the organisers have opened to the hall."""

from senate.kernel.topics import Topic
from senate.rome.state import Game
from senate.session import Session

TOPIC = Topic("publicity", bool)


def publishes_loyalty(session: Session[Game]) -> bool:
    return session.records(TOPIC).get("loyalty", False)


def publish_loyalty(session: Session[Game], published: bool) -> None:
    session.store(TOPIC, {"loyalty": published})


def publishes_treasury(session: Session[Game]) -> bool:
    return session.records(TOPIC).get("treasury", False)


def publish_treasury(session: Session[Game], published: bool) -> None:
    session.store(TOPIC, {"treasury": published})
