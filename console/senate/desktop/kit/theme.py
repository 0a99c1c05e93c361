"""The light and dark themes, and the fonts."""

from functools import cache
from pathlib import Path
from string import Template

import fontpkg_pt_sans
import fontpkg_pt_serif
from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

import senate_resources

SANS, SERIF = "PT Sans", "PT Serif"
TEXT_PIXELS = 14
QT_ARGUMENTS = ["senate", "-style", "Fusion"]
"""The style sheet is written for Fusion. Set later, it would cost launch a second style and its many enums."""


class Theme(Struct, frozen=True):
    name: str
    window: str
    panel: str
    field: str
    line: str
    hover: str
    selection: str
    ink: str
    muted: str
    faint: str
    accent: str
    accent_hover: str
    on_accent: str
    focus: str
    good: str
    warn: str
    bad: str
    warn_wash: str
    bad_wash: str
    gold: str
    rail: str
    on_rail: str
    sea: str
    shallows: str
    sea_ink: str
    land: str
    coast: str

    def colour(self, role: str, alpha: int = 255) -> QColor:
        """A field by its name; anything else is read as a colour itself."""
        colour = QColor(getattr(self, role, role))
        colour.setAlpha(alpha)
        return colour


# fmt: off
LIGHT = Theme(
    name="light", window="#f1ece2", panel="#faf7f0", field="#fffefb", line="#d9d0bf", hover="#efe7d6",
    selection="#f0dcc8", ink="#2a2420", muted="#6d6457", faint="#aaa090",
    accent="#962d27", accent_hover="#ad3a33", on_accent="#ffffff", focus="#1d66a8",
    good="#2c6e3a", warn="#8d5a00", bad="#b02a22", warn_wash="#fbefd2", bad_wash="#fbe4df", gold="#d9a514",
    rail="#2c2421", on_rail="#dccfba",
    sea="#a9c7cf", shallows="#d3e5e2", sea_ink="#3f6a7c", land="#e9dfc6", coast="#5d5646",
)
DARK = Theme(
    name="dark", window="#1c1a19", panel="#262322", field="#302c2a", line="#46403b", hover="#3d3733",
    selection="#553730", ink="#eee6d8", muted="#aea493", faint="#6f675d",
    accent="#b5423a", accent_hover="#c9524a", on_accent="#ffffff", focus="#7ab7ee",
    good="#86cc92", warn="#e8b75a", bad="#f58e84", warn_wash="#41351c", bad_wash="#452523", gold="#f0c24b",
    rail="#121010", on_rail="#c6baa6",
    sea="#14242e", shallows="#25424f", sea_ink="#86b0c2", land="#3d3931", coast="#100e0c",
)
# fmt: on
THEMES = {theme.name: theme for theme in (LIGHT, DARK)}

_PALETTE = {
    "window": ("Window",),
    "field": ("Base", "Button"),
    "panel": ("AlternateBase", "ToolTipBase"),
    "ink": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Accent"),
    "on_accent": ("HighlightedText",),
    "focus": ("Link",),
}


def font(pixels: float = TEXT_PIXELS, *, bold: bool = False, serif: bool = False, italic: bool = False) -> QFont:
    made = QFont(SERIF if serif else SANS)
    made.setPixelSize(max(round(pixels), 1))
    made.setBold(bold)
    made.setItalic(italic)
    return made


def mixed(one: QColor, other: QColor, share: float) -> QColor:
    """`share` of `other` stirred into `one`."""
    channels = ((one.red(), other.red()), (one.green(), other.green()), (one.blue(), other.blue()))
    red, green, blue = (round(first + (second - first) * share) for first, second in channels)
    return QColor(red, green, blue)


def wear(theme: Theme) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if application.property("theme") == theme.name:
        return
    _load_fonts(application)
    palette = QPalette(theme.colour("field"), theme.colour("window"))
    for colour, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], theme.colour(colour))
    for role in _PALETTE["ink"]:
        palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], theme.colour("faint"))
    application.setPalette(palette)
    sheet = Template((senate_resources.FOLDER / "styles" / "console.qss").read_text("utf-8"))
    application.setStyleSheet(sheet.substitute(asdict(theme), icons=(senate_resources.FOLDER / "icons").as_posix()))
    if not application.property("theme"):
        # Last, since the first style sheet brings back the system's own fonts for lists, menus and tooltips.
        application.setFont(font())
    application.setProperty("theme", theme.name)


@cache
def _load_fonts(application: QApplication) -> None:
    for package in (fontpkg_pt_sans, fontpkg_pt_serif):
        for file in Path(package.ROOT).rglob("*.ttf"):
            QFontDatabase.addApplicationFont(str(file))
