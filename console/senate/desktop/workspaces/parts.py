"""The one object that a game brings to the window."""

from collections.abc import Callable, Mapping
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
    rare: bool = False
    """It waits under "More" and in the search."""
    keys: tuple[str, ...] = ()
    """Function keys that bring it up from any page. It gets a jump of the kind `key`, or `key-afar` if it was away."""


class Workspace(Struct, frozen=True):
    pages: tuple[PageSpec, ...]
    page: Callable[[str], Build]
    """By its key. It imports the page only then: all of them together would slow every launch.

    The key `header` is for the left of the top bar: the turn, and the way to the next.
    """
    has_banner: bool = False
    """Then `page` builds a `banner` too, which stays under the top bar."""
    searchable: tuple[str, ...] = ()
    """The kinds of thing that the search box finds."""
    extras: tuple[Callable[[Console[Any], QWidget], object], ...] = ()
    """Called with the window, once the first page is on screen."""
    panels: tuple[str, ...] = ()
    """The kinds of jump that open a panel beside the page. `page` builds these too."""
    homes: Mapping[str, tuple[str, str]] = {}
    """By an order's tag, the jump to where its job is done. The menu and the search open a form only for the rest."""
