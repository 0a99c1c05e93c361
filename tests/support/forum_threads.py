"""Writes threads as a page would show them, and opens games to read them into."""

from senate.games import rulebook_for
from senate.outside_undo.hosting.inbox import Inbox
from senate.session import Session
from tests.support.forum_boards import chessboard

ROME, CARTHAGE, GAUL = 700001, 700013, 700025
FOUNDINGS = {
    ROME: "Название: Рим\nЦвет: красный\nСтарт: B5\nФлаг: орёл",
    CARTHAGE: "Название: Карфаген\nЦвет: синий\nСтарт: H5\nФлаг: конь",
    GAUL: "Name: Gaul\nColour: green\nStart: E10\nFlag: boar",
}


def page(posts):
    """`posts` maps a number to a text, or to a byline and a text."""
    signed = {number: post if isinstance(post, tuple) else ("Аноним", post) for number, post in posts.items()}
    return "\n\n".join(f"{by} 14/11/23 Втр 12:00:00 №{number}\n{text}" for number, (by, text) in signed.items())


def new_game(path, game, board=None):
    return Session.create(path, game, rulebook_for(game).state_type(board or chessboard()), seed=1)


def second_turn(session):
    """An inbox on turn 2, with the three realms founded and nothing saved."""
    inbox = Inbox(session)
    inbox.take_in(page(FOUNDINGS))
    assert inbox.resolve()
    for state in session.state.realms:
        session.commit(session.parse(f"grant state={state} points=-99 savings=yes"))
    return inbox
