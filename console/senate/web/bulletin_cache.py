"""The one link between the game and the players' pages."""

import threading
from collections.abc import Callable

from senate.rome.state import Game
from senate.session import Session
from senate.views.public import public_view
from senate.web.bulletin import Bulletin


class BulletinCache:
    """Keeps the bulletin current. A change only marks it stale, so a commit in the window waits for no page."""

    def __init__(self, session: Session[Game], in_suspense: Callable[[], bool] = bool) -> None:
        """It stands still `in_suspense`, so that no phone tells of a lot that is still spinning in the window."""
        self._session, self._in_suspense = session, in_suspense
        self._lock = threading.Lock()
        self._stale = False
        self.close = session.subscribe(self._heard)
        self._bulletin = Bulletin(public_view(session))

    def current(self) -> Bulletin:
        with self._lock:
            if self._stale and not self._in_suspense():
                self._stale = False
                try:
                    # A sale at the till, like most secret dealings, changes nothing that the hall sees.
                    if (view := public_view(self._session)) != self._bulletin.view:
                        self._bulletin = Bulletin(view, self._bulletin)
                except Exception:
                    self._stale = True
                    raise
            return self._bulletin

    def _heard(self, topic: str) -> None:
        self._stale = True
