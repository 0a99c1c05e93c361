"""The language, theme and preferences that all windows share, and widgets that follow them."""

import html
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QObject, QSize, Qt, QTranslator, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QTabWidget,
    QToolButton,
    QWidget,
)

from senate.desktop.kit import icons
from senate.desktop.kit.buttons import OnceButton, YieldingButton
from senate.desktop.kit.field_titles import without_field_keys
from senate.desktop.kit.greyed import set_reason, set_tip
from senate.desktop.kit.layouts import Tabs
from senate.desktop.kit.preferences import load_preferences, save_preferences
from senate.desktop.kit.theme import LIGHT, THEMES, wear
from senate.desktop.kit.wheel import ignore_wheel
from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, Problem
from senate.language import LANGUAGES, system_language, words_for

Wording = str | Phrase | Name
"""A `str` is a catalogue key. Wrap what a user typed in a `Name`."""
Tone = Literal["info", "good", "warn", "bad"]
Handler = Callable[[], object]
Button = TypeVar("Button", bound=QAbstractButton)

_SIGNS = {
    "info": "information-outline",
    "good": "check-circle-outline",
    "warn": "alert-outline",
    "bad": "alert-octagon",
}


class Message(Struct, frozen=True):
    """What a notice says and offers."""

    lines: tuple[Wording, ...]
    tone: Tone = "info"
    actions: tuple[tuple[Wording, Handler], ...] = ()
    key: str = ""
    """A new message replaces the one with its key."""
    asks_reason: Callable[[str], bool] | None = None
    """Adds "do it anyway", which needs a reason. The notice closes if this returns true."""
    passes_on: Callable[[str], bool] | None = None
    """Adds "pass to the organiser", with a note that may be left empty. It closes likewise."""


class _Follower(QObject):
    """Dies with its widget, which ends the connection."""

    def __init__(self, owner: QObject, update: Handler) -> None:
        super().__init__(owner)
        self._update = update

    def follow(self) -> None:
        self._update()


class Ui(QObject):
    restyled = Signal()
    """The language or the theme has changed."""
    noticed = Signal(object)
    withdrawn = Signal(str)
    page_turned = Signal(str)
    """With the key of the page that has come up."""
    keeps_secrets = False
    """Then no secret can be uncovered, or is even put in a widget."""

    def __init__(self, language: str | None = None, operator: str | None = None) -> None:
        super().__init__()
        self.preferences = load_preferences()
        chosen = language or self.preferences.language
        self.words = words_for(chosen if chosen in LANGUAGES else system_language())
        self.theme = THEMES.get(self.preferences.theme, LIGHT)
        self.operator = self.preferences.operator if operator is None else operator
        self._qt_words = QTranslator(self)
        self._translate_qt()
        wear(self.theme)

    def set_language(self, language: str) -> None:
        self.words = words_for(language)
        self.remember(language=language)
        self._translate_qt()
        self.restyled.emit()

    def set_theme(self, name: str) -> None:
        self.theme = THEMES[name]
        self.remember(theme=name)
        wear(self.theme)
        self.restyled.emit()

    def set_operator(self, name: str) -> None:
        self.operator = name
        known = tuple(dict.fromkeys(filter(None, (name, *self.preferences.operators))))
        self.remember(operator=name, operators=known[:12])

    def remember(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        save_preferences(self.preferences)

    def say(self, wording: Wording) -> str:
        if isinstance(wording, Phrase):
            wording = without_field_keys(wording, self.words)
        return self.words(wording) if isinstance(wording, str) else self.words.say(wording)

    def explain(self, problem: Problem) -> str:
        return " ".join(map(self.say, problem.phrases))

    def lines(self, lines: Sequence[str], most: int) -> str:
        """The first few, and how many more there are."""
        more = [self.words("notice-more", count=len(lines) - most)] if len(lines) > most else []
        return "\n".join((*lines[:most], *more))

    def icon(self, name: str, role: str = "ink") -> QIcon:
        """`name` is a Material Design icon's; `role` is a theme colour."""
        return icons.icon(name, self.theme.colour(role).name())

    def sign(self, tone: Tone) -> QIcon:
        return self.icon(_SIGNS[tone], "muted" if tone == "info" else tone)

    def live(self, owner: QObject, update: Handler) -> None:
        """Calls `update` now, and on each change of language or theme for as long as `owner` exists."""
        update()
        self.restyled.connect(_Follower(owner, update).follow)

    def notify(
        self, *lines: Wording, tone: Tone = "info", actions: Sequence[tuple[Wording, Handler]] = (), key: str = ""
    ) -> None:
        """Shows a notice that holds up nothing. Plain news fades by itself."""
        self.noticed.emit(Message(lines, tone, tuple(actions), key))

    def complain(self, problem: Problem) -> None:
        self.notify(*problem.phrases, tone="bad", key="problem")

    @contextmanager
    def complaining(self) -> Iterator[None]:
        """A `Problem` ends the block, and is shown."""
        try:
            yield
        except Problem as problem:
            self.complain(problem)

    def enable(self, control: QWidget, enabled: bool, why_not: Wording) -> None:
        """The one way to grey a control, so that it always says why."""
        control.setEnabled(enabled)
        set_reason(control, "" if enabled else tooltip(self.say(why_not)))

    def label(self, wording: Wording, role: str = "", *, wrap: bool = False) -> QLabel:
        label = plain_label(role=role, wrap=wrap)
        self.live(label, lambda: label.setText(self.say(wording)))
        return label

    def button(self, wording: Wording, on_click: Handler | None = None, icon: str = "", role: str = "") -> QPushButton:
        """Roles: `primary`, `flat`, `chip`, `urgent`, `row`."""
        button = OnceButton() if role == "primary" else QPushButton()
        return self._captioned(self._dressed(button, on_click, icon, role), wording)

    def yielding_button(self, wording: str, on_click: Handler, icon: str, role: str = "") -> QPushButton:
        """In a crowded row it shrinks to its icon."""
        button = self._captioned(self._dressed(YieldingButton(), on_click, icon, role), wording)
        self.live(button, lambda: describe(button, self.say(wording)))
        return button

    def tool(self, icon: str, tip: Wording, on_click: Handler | None = None, role: str = "flat") -> QToolButton:
        """A button that is only an icon."""
        button = self._dressed(QToolButton(), on_click, icon, role)
        button.setObjectName(tip if isinstance(tip, str) else "")
        button.setIconSize(QSize(20, 20))
        self.live(button, lambda: describe(button, self.say(tip)))
        return button

    def checkbox(self, wording: Wording) -> QCheckBox:
        box = QCheckBox()
        self.live(box, lambda: box.setText(caption(self.say(wording))))
        return box

    def line_edit(self, placeholder: Wording) -> QLineEdit:
        edit = QLineEdit()
        self.live(edit, lambda: edit.setPlaceholderText(self.say(placeholder)))
        return edit

    def tabs(self, *pages: tuple[Wording, QWidget]) -> QTabWidget:
        tabs = Tabs()
        ignore_wheel(tabs.tabBar())
        for _, page in pages:
            tabs.addTab(page, "")

        def entitle() -> None:
            for position, (title, _) in enumerate(pages):
                tabs.setTabText(position, caption(self.say(title)))

        self.live(tabs, entitle)
        return tabs

    def _captioned(self, button: QPushButton, wording: Wording) -> QPushButton:
        button.setAutoDefault(True)
        button.setObjectName(wording if isinstance(wording, str) else "")
        self.live(button, lambda: button.setText(caption(self.say(wording))))
        return button

    def _dressed(self, button: Button, on_click: Handler | None, icon: str, role: str) -> Button:
        button.setProperty("role", role)
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if on_click:
            button.clicked.connect(lambda: on_click())
        if icon:
            ink = {"primary": "on_accent", "rail": "on_rail"}.get(role, "ink")
            button.setIconSize(QSize(18, 18))
            self.live(button, lambda: button.setIcon(self.icon(icon, ink)))
        return button

    def _translate_qt(self) -> None:
        """Qt's own words: context menus and file dialogs."""
        QCoreApplication.removeTranslator(self._qt_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_words.load(f"qtbase_{self.words.language}", folder):
            QCoreApplication.installTranslator(self._qt_words)


def plain_label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Never reads its text as markup. Roles: `title`, `heading`, `figure`, `strong`, `muted`, `good`, `warn`, `bad`."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setProperty("role", role)
    label.setWordWrap(wrap)
    return label


def show_text(label: QLabel, text: str) -> None:
    """A label with nothing to say takes no room."""
    label.setText(text)
    label.setVisible(bool(text))


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def caption(text: str) -> str:
    """For buttons, tabs and menus, where a lone & would vanish."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """For tooltips, which would read markup."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def describe(widget: QWidget, text: str) -> None:
    set_tip(widget, tooltip(text))
    widget.setAccessibleName(text)
