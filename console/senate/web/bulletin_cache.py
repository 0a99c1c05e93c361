"""The one link between the game and the players' pages."""

import threading

from senate.rome.state import Game
from senate.session import Session
from senate.views.public import public_view
from senate.web.bulletin import Bulletin


class BulletinCache:
    """Keeps the bulletin current. A change only marks it stale, so a commit in the window waits for no page."""

    def __init__(self, session: Session[Game]) -> None:
        self._session = session
        self._lock = threading.Lock()
        self._stale = False
        self.close = session.subscribe(self._heard)
        self._bulletin = Bulletin(public_view(session))

    def current(self) -> Bulletin:
        with self._lock:
            if self._stale:
                self._stale = False
                try:
                    self._bulletin = Bulletin(public_view(self._session), self._bulletin)
                except Exception:
                    self._stale = True
                    raise
            return self._bulletin

    def _heard(self, topic: str) -> None:
        self._stale = True
