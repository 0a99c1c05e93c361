"""Finds writes to a game that the window makes other than through `Console.change`."""

import sys
import traceback

from senate.desktop.console import Console
from senate.outside_undo.practice.session import Practice
from senate.session import Session


def watch_for_stray_writes(monkeypatch):
    """Returns the list to which each one's module and function will be added."""
    strays, changing = [], Session._changing

    def watched(session, **options):
        frames = [frame for frame, _ in traceback.walk_stack(sys._getframe())]
        pages = [frame for frame in frames if frame.f_globals["__name__"].startswith("senate.desktop.")]
        is_being_staged = any(frame.f_code is Practice.of.__func__.__code__ for frame in frames)
        if pages and not is_being_staged and not _is_in_a_change(frames):
            strays.append((pages[0].f_globals["__name__"], pages[0].f_code.co_name))
        return changing(session, **options)

    monkeypatch.setattr(Session, "_changing", watched)
    return strays


def _is_in_a_change(frames):
    """A page that writes as it refreshes after a change is not."""
    own = (Console._write.__code__, Console._refresh.__code__)
    return next((frame.f_code for frame in frames if frame.f_code in own), None) is own[0]
