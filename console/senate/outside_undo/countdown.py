"""One setting of a clock, which is all that a display needs to count down."""

import time
from functools import cache

from msgspec import Struct

from senate.kernel.names import Name
from senate.outside_undo import uptime


class Clock(Struct, frozen=True):
    seconds: float
    """Left when it was last started or paused."""
    started: float | None = None
    """When, in seconds since 1970; `None` while paused."""
    boot: str = ""
    uptime: float = 0
    """The same moment by the computer's own count, which holds until it is switched off."""

    @property
    def running(self) -> bool:
        return self.started is not None

    def remaining(self, now: float | None = None) -> float:
        """Negative once the phase has overrun. `now` is in seconds since 1970."""
        if self.started is None:
            return self.seconds
        if now:
            return self.seconds - (now - self.started)
        began = self.uptime if self.boot == uptime.boot() else _uptime_at(self.started)
        return self.seconds - max(uptime.seconds() - began, 0)


class Speech(Struct, frozen=True):
    clock: Clock
    speaker: str | None = None
    """A senator's id, if the chair has named him."""


class Break(Struct, frozen=True):
    name: Name
    clock: Clock
    resumes: bool = False
    """The phase's clock was running when it began."""


def dial(seconds: float) -> str:
    """`12:05`, or `−0:30` for an overrun."""
    whole_minutes, rest = divmod(abs(round(seconds)), 60)
    return f"{'−' if round(seconds) < 0 else ''}{whole_minutes}:{rest:02}"


@cache
def _uptime_at(started: float) -> float:
    """Only the calendar spans a switching off. It is asked once, and can't give a clock more time than it had."""
    return uptime.seconds() - max(time.time() - started, 0)
