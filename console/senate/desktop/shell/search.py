"""One box that finds any thing, page or order."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem

from senate.desktop.console import Console
from senate.desktop.kit.ui import Handler
from senate.desktop.workspaces.parts import Workspace
from senate.kernel.keyboard import retyped
from senate.kernel.names import fold
from senate.kernel.records import tag_of
from senate.reports.narration import order_title
from senate.rome.levy import numeral

MOST_RESULTS, MOST_IN_VIEW = 60, 12
_ICONS = {"province": "map-marker", "unit": "shield-outline", "senator": "account", "order": "script-text-outline"}


class Finding(NamedTuple):
    text: str
    icon: str
    spellings: tuple[str, ...]
    go: Handler


class SearchBox(QLineEdit):
    def __init__(self, console: Console[Any], workspace: Workspace) -> None:
        super().__init__()
        self._console, self._workspace = console, workspace
        self._everything: list[Finding] = []
        self.found: list[Finding] = []
        icon = self.addAction(console.ui.icon("magnify", "muted"), self.ActionPosition.LeadingPosition)
        console.ui.live(self, lambda: icon.setIcon(console.ui.icon("magnify", "muted")))
        console.ui.live(self, lambda: self.setPlaceholderText(console.ui.words("search-placeholder")))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.textEdited.connect(self._search)

    def begin(self) -> None:
        self.setFocus()
        self.selectAll()
        self._everything = list(self._findings())
        self._search()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.begin()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._results.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        results = self._results
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up) and self.found:
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            results.setCurrentRow((results.currentRow() + step) % len(self.found))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(results.currentIndex())
        elif event.key() == Qt.Key.Key_Escape:
            self._end()
        else:
            super().keyPressEvent(event)

    def _findings(self) -> Iterator[Finding]:
        console, words, rulebook = self._console, self._console.ui.words, self._console.session.rulebook
        for kind in rulebook.orders:
            title = words.say(order_title(rulebook, kind))
            synonyms = f"search-words-{tag_of(kind)}"
            others = words(synonyms).split(", ") if words.has(synonyms) else []
            spellings = tuple(map(fold, (title, tag_of(kind), *others)))
            yield Finding(title, _ICONS["order"], spellings, partial(console.jump, "job", tag_of(kind)))
        for page in self._workspace.pages:
            title = words(f"page-{page.key}")
            yield Finding(title, page.icon, (fold(title),), partial(console.jump, "page", page.key))
        if rulebook.name == "rome":
            title, others = words("ready-title"), words("ready-search-words").split(", ")
            spellings = tuple(map(fold, (title, *others)))
            yield Finding(title, "clipboard-check-outline", spellings, partial(console.jump, "ready"))
        arabic = {numeral(number): str(number) for number in range(1, 400)}
        for thing in self._workspace.searchable:
            names = rulebook.directory(console.state, thing)
            for key, text in console.options(thing).items():
                numbers = (arabic[key], f"{words('legions-legion')} {arabic[key]}") if key in arabic else ()
                legion = (f"{words('legions-legion')} {key}",) if numbers else ()
                described = f"{words(f'kind-{thing}')} {text}"
                spellings = tuple(map(fold, (key, *names[key].spellings(), *numbers, described, *legion)))
                yield Finding(text, _ICONS.get(thing, "flag-outline"), spellings, partial(console.jump, thing, key))

    def _search(self) -> None:
        self.found = _best(self._everything, self.text())[:MOST_RESULTS]
        results, ui = self._results, self._console.ui
        results.clear()
        for finding in self.found:
            results.addItem(QListWidgetItem(ui.icon(finding.icon, "muted"), finding.text))
        if not self.found:
            results.addItem(ui.words("search-nothing"))
        results.setCurrentRow(0 if self.found else -1)
        corner = self.mapTo(self.window(), self.rect().bottomRight())
        line = results.sizeHintForRow(0)
        height = min(results.count(), MOST_IN_VIEW, (self.window().height() - corner.y() - 10) // line) * line + 6
        results.setGeometry(corner.x() - 400, corner.y() + 4, 400, height)
        results.show()
        results.raise_()

    @cached_property
    def _results(self) -> QListWidget:
        results = QListWidget(self.window())
        results.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Without a proxy, a click on the list would take the focus away and hide it before the click lands.
        results.setFocusProxy(self)
        results.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        results.pressed.connect(self._choose)
        self.destroyed.connect(results.deleteLater)
        return results

    def _choose(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self.found):
            chosen = self.found[index.row()]
            self._end()
            chosen.go()

    def _end(self) -> None:
        self.found = []
        self.clear()
        self.clearFocus()
        self._results.hide()


def _best(findings: list[Finding], typed: str) -> list[Finding]:
    """As typed or as if in the other keyboard layout; failing that, allowing for slips."""
    query, other = fold(typed), fold(retyped(typed))
    ranks = ((max(_rank(finding, query), _rank(finding, other) - 0.5), finding) for finding in findings)
    if ranked := [pair for pair in ranks if pair[0] > 0]:
        return [finding for _, finding in sorted(ranked, key=lambda pair: -pair[0])]
    # Loaded at the first slip, not at launch.
    from rapidfuzz.fuzz import partial_ratio

    scores = [(max((partial_ratio(query, s) for s in f.spellings if len(s) > 3), default=0), f) for f in findings]
    return [finding for score, finding in sorted(scores, key=lambda pair: -pair[0]) if score >= 75]


def _rank(finding: Finding, query: str) -> int:
    if query in finding.spellings:
        return 3
    if any(spelling.startswith(query) for spelling in finding.spellings):
        return 2
    return int(any(all(word in spelling for word in query.split()) for spelling in finding.spellings))
