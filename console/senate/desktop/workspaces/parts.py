"""The one object that a game brings to the window."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console, View

Build = Callable[[Console[Any]], View[Any]]


class PageSpec(Struct, frozen=True):
    key: str
    """Its title is the message `page-KEY`."""
    icon: str
    shows: tuple[str, ...] = ()
    """The kinds of thing that `Console.jump` brings to this page."""


class Workspace(Struct, frozen=True):
    pages: tuple[PageSpec, ...]
    page: Callable[[str], Build]
    """By its key. It imports the page only then: all of them together would slow every launch."""
    header: Build
    """For the left of the top bar: the turn, and the way to the next."""
    banner: Build | None = None
    """It stays under the top bar."""
    searchable: tuple[str, ...] = ()
    """The kinds of thing that the search box finds."""
    extras: tuple[Callable[[Console[Any], QWidget], object], ...] = ()
    """Called with the window, once the first page is on screen."""
    panels: tuple[str, ...] = ()
    """The kinds of jump that open a panel beside the page. `page` builds these too."""
