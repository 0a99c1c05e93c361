"""What a game puts in the window. Parts are named as `module:attribute`, so each loads only when first shown."""

from importlib import import_module
from typing import Any

from msgspec import Struct


class PageSpec(Struct, frozen=True):
    key: str
    """Its title is the message `page-KEY`."""
    icon: str
    view: str
    """A `View` class that takes the console."""
    shows: tuple[str, ...] = ()
    """The kinds of thing that `Console.jump` brings to this page."""


class Workspace(Struct, frozen=True):
    pages: tuple[PageSpec, ...]
    header: str
    """A `View` for the left of the top bar: the turn, and the way to the next."""
    banner: str | None = None
    """A `View` that stays under the top bar."""
    searchable: tuple[str, ...] = ()
    """The kinds of thing that the search box finds."""
    extras: tuple[str, ...] = ()
    """Functions of the console and the window, called once the first page is on screen."""


def load(name: str) -> Any:
    module, _, attribute = name.partition(":")
    return getattr(import_module(module), attribute)


def workspace_for(game: str) -> Workspace:
    workspace: Workspace = load(f"senate.desktop.{'rome' if game == 'rome' else 'forum'}.workspace:WORKSPACE")
    return workspace
