"""The posts' pages, with their pictures, for the window and the command line."""

from collections.abc import Callable, Iterable

from senate.handouts.handout import Handout, bound
from senate.handouts.lessons import lesson
from senate.language import Words
from senate.printing.edition import Edition
from senate.rome.orders import Post
from senate.rome.state import Game
from senate.session import Session


def lessons(session: Session[Game], posts: Iterable[Post], words: Words) -> Callable[[], Handout]:
    """Takes the pictures now, on the window's thread. What it returns makes the pages, and may run on any."""
    # It loads every post's widgets.
    from senate.desktop.posts.picture import photograph

    pictures = {post: photograph(session, post, words) for post in posts}

    def build() -> Handout:
        public = Edition.of(session, words).for_players
        pages = [lesson(public, post, picture) for post, picture in pictures.items()]
        return pages[0] if len(pages) == 1 else bound(words("papers-group-posts"), pages)

    return build
