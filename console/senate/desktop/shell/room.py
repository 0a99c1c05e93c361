"""How much of the window the bars take. It is known before they are built, so the page stays put when they come."""

from PySide6.QtCore import QMargins, QSize

from senate.desktop.workspaces.parts import Workspace

TOP_BAR_HEIGHT, BANNER_HEIGHT, FOOTER_HEIGHT = 50, 35, 34
RAIL_WIDTH, NARROW_RAIL_WIDTH = 84, 48
TAB_HEIGHT = 50


def above_and_below(workspace: Workspace) -> QMargins:
    return QMargins(0, TOP_BAR_HEIGHT + (BANNER_HEIGHT if workspace.has_banner else 0), 0, FOOTER_HEIGHT)


def rail_buttons(workspace: Workspace) -> int:
    """The most in sight at once. Rare pages add "More" and the one that is open."""
    usual = sum(not page.rare for page in workspace.pages)
    return usual + (2 if usual < len(workspace.pages) else 0) + ("posts" in workspace.panels)


def rail_width(workspace: Workspace, window: QSize) -> int:
    """On a small screen there is room only for its icons."""
    worded = window.width() >= 1240 and window.height() >= (TAB_HEIGHT + 2) * rail_buttons(workspace) + 45
    return RAIL_WIDTH if worded else NARROW_RAIL_WIDTH
