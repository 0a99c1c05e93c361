"""The only way from another thread into the window."""

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimerEvent

Letter = TypeVar("Letter")


class Mailbox(QObject, Generic[Letter]):
    """The window's thread looks in, rather than being signalled: a signal crashes if its sender is deleted meanwhile.

    Letters are delivered in order for as long as the owner exists, and dropped after that.
    """

    def __init__(self, owner: QObject, deliver: Callable[[Letter], object], every_ms: int) -> None:
        super().__init__(owner)
        self._deliver = deliver
        self._letters: SimpleQueue[Letter] = SimpleQueue()
        self.startTimer(every_ms)

    def post(self, letter: Letter) -> None:
        """Safe from any thread. On the window's own it delivers at once."""
        self._letters.put(letter)
        if threading.current_thread() is threading.main_thread():
            self.empty()

    def timerEvent(self, event: QTimerEvent) -> None:
        self.empty()

    def empty(self) -> None:
        while not self._letters.empty():
            self._deliver(self._letters.get())
