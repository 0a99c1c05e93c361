"""The editor's working area: tools on the left, the map, and pages and checks on the right."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from senate.desktop.editor import link_tools, paint_tools, shape_tools
from senate.desktop.editor.board_pages import board_pages
from senate.desktop.editor.caption_tool import Captions
from senate.desktop.editor.checks_list import ChecksList
from senate.desktop.editor.document import Document
from senate.desktop.editor.fields import UndoPassesThrough
from senate.desktop.editor.pages import PlacePage, Roster
from senate.desktop.editor.review import Review, ReviewPanel
from senate.desktop.editor.rome_pages import rome_pages
from senate.desktop.editor.tool import Tool
from senate.desktop.editor.views import EditedBoard, EditedMap, EditedRomeMap
from senate.desktop.kit.buttons import one_of
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, framed, row, scrolling
from senate.desktop.kit.ui import plain_label, tooltip
from senate.scenario.editing import shapes
from senate.scenario.editing.draft import Draft
from senate.scenario.editing.retracing import Reading
from senate.scenario.findings import Finding

SIDE_WIDTH = 372
HINT_HEIGHT = 44

_COMMON_TOOLS: tuple[type[Tool], ...] = (
    shape_tools.Select,
    shape_tools.Water,
    shape_tools.Add,
    shape_tools.Outline,
    shape_tools.Reshape,
    shape_tools.Split,
    shape_tools.Merge,
    link_tools.Borders,
    link_tools.Routes,
    Captions,
)


class WorkArea(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document, self.ui = document, document.ui
        is_rome = document.draft.is_rome
        self.map: EditedMap = EditedRomeMap(document) if is_rome else EditedBoard(document)
        own = (paint_tools.RomeBrush, paint_tools.Units) if is_rome else (paint_tools.BoardBrush,)
        self.tools = {kind.name: kind(document, self.map) for kind in (*_COMMON_TOOLS, *own)}
        self.pages = rome_pages(document) if is_rome else board_pages(document)
        self.place_page = next(page for page in self.pages.values() if isinstance(page, PlacePage))
        self.tabs = self.ui.tabs(*((f"editor-page-{key}", page) for key, page in self.pages.items()))
        self.checks = ChecksList(document)
        self.review = ReviewPanel(document)
        self._review_tool = Review(document, self.map, self.review)
        self._reviewed: Draft | None = None
        self._side = QStackedWidget()
        self._hint = plain_label(wrap=True)
        self._buttons = {name: self._tool_button(tool) for name, tool in self.tools.items()}
        one_of(self, self._buttons.values())
        self._lay_out()
        self._connect()
        self._use_first_tool()
        self.ui.live(self, self._word_hint)

    def use(self, name: str) -> None:
        self._buttons[name].setChecked(True)
        self.review.show_reading(None)
        self._take_up(self.tools[name])

    def jump(self, finding: Finding) -> None:
        section, _, rest = finding.key.partition(".")
        page = self.pages.get("units" if finding.unit else section, self.place_page)
        self.tabs.setCurrentWidget(page)
        if isinstance(page, Roster):
            page.choose(finding.unit or rest.partition(".")[0])
        if finding.place in self.document.draft.atlas.places:
            self.document.seek(str(finding.place))

    def _take_up(self, chosen: Tool) -> None:
        for tool in self.tools.values():
            tool.abandon()
        self._side.setCurrentIndex(chosen is self._review_tool)
        self.map.use(chosen)
        self.map.setFocus()
        self._show_options()
        self._word_hint()

    def _show_options(self) -> None:
        for tool in (*self.tools.values(), self._review_tool):
            if tool.options:
                tool.options.setVisible(tool is self.map.tool and tool.has_options)

    def _begin_review(self, reading: Reading) -> None:
        self._reviewed = self.document.draft
        self.review.show_reading(None)
        self.review.show_reading(reading)
        self._take_up(self._review_tool)
        group = self._buttons["select"].group()
        group.setExclusive(False)
        for button in group.buttons():
            button.setChecked(False)
        group.setExclusive(True)

    def _follow_draft(self) -> None:
        """A reading is of the draft as it was."""
        if self.review.reading and self.document.draft is not self._reviewed:
            self._use_first_tool()
        self._show_options()

    def _use_first_tool(self) -> None:
        self.use("select" if self.document.draft.atlas.places else "add")

    def _tool_button(self, tool: Tool) -> QPushButton:
        button = self.ui.button(f"editor-tool-{tool.name}", partial(self.use, tool.name), tool.icon, "flat")
        button.setStyleSheet("text-align: left; padding: 7px 10px;")
        self.ui.live(button, lambda: button.setToolTip(tooltip(self.ui.words("editor-key", key=tool.key))))
        shortcut(self, tool.key, partial(self.use, tool.name))
        return button

    def _lay_out(self) -> None:
        fit = self.ui.button("editor-fit", self.map.fit, "fit-to-screen-outline", "flat")
        tools = framed(column(*self._buttons.values(), None, fit, spacing=2, margins=6))
        rail = scrolling(tools, sideways=False)
        bar_width = rail.verticalScrollBar().sizeHint().width()
        self.ui.live(rail, lambda: rail.setFixedWidth(tools.sizeHint().width() + bar_width))
        options = [tool.options for tool in (*self.tools.values(), self._review_tool) if tool.options]
        hints = framed(row(*options, (self._hint, 1), spacing=12, margins=(10, 0, 10, 0)), "bar")
        # A bar that changed height with its words would shift the map under the pointer.
        hints.setFixedHeight(HINT_HEIGHT)
        self._side.addWidget(framed(column((self.tabs, 1), framed(column(self.checks), "footer"), spacing=0)))
        self._side.addWidget(self.review)
        side = framed(column(self._side), "side", width=SIDE_WIDTH)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.setLayout(column(hints, (row(rail, (self.map, 1), side, spacing=0), 1), spacing=0))

    def _connect(self) -> None:
        self.checks.chosen.connect(self.jump)
        self.document.found.connect(self._begin_review)
        self.document.changed.connect(self._follow_draft)
        self.review.closed.connect(self._use_first_tool)
        self.document.naming.connect(self._ask_name)
        self.map.clicked.connect(self._show_place)
        self.place_page.name.returnPressed.connect(self._name_next)
        self.document.renewed.connect(self._use_first_tool)
        shortcut(self.map, "Del", self.place_page.delete, local=True)
        shortcut(self, "F2", self._ask_name)
        shortcut(self, "Ctrl+F", self._find)
        shortcut(self, "Esc", self._escape)
        for box in (widget for tool in self.tools.values() if tool.options for widget in tool.options.children()):
            box.installEventFilter(UndoPassesThrough(box))
        for key, page in self.pages.items():
            if isinstance(page, Roster):
                page.picked.connect(partial(self._load_brush, key))

    def _word_hint(self) -> None:
        self._hint.setText(self.ui.words(f"editor-hint-{self.map.tool.name}", rome=self.document.draft.is_rome))

    def _show_place(self, place: str) -> None:
        if place and self.map.tool is self.tools["select"]:
            self.tabs.setCurrentWidget(self.place_page)

    def _ask_name(self) -> None:
        self.tabs.setCurrentWidget(self.place_page)
        self.place_page.name.setFocus()
        self.place_page.name.selectAll()

    def _name_next(self) -> None:
        """Enter goes on to the next province that has only a number, so that a traced map is named by keyboard."""
        document, keys = self.document, list(self.document.draft.atlas.places)
        unnamed, at = shapes.unnamed(document.draft, self.ui.words("editor-province")), keys.index(document.selected)
        following = next((key for key in (*keys[at + 1 :], *keys[:at]) if key in unnamed), None)
        if following and self.map.tool is self.tools["select"]:
            document.select(following)
            self.map.reveal(following)
            self._ask_name()
        else:
            self.map.setFocus()

    def _find(self) -> None:
        self.tabs.setCurrentWidget(self.place_page)
        self.place_page.finder.setFocus()

    def _escape(self) -> None:
        if self.review.reading:
            self._use_first_tool()
        self.map.tool.abandon()
        self.map.setFocus()

    def _load_brush(self, page: str, key: str) -> None:
        """What is chosen in a list is what the brush paints, and whose units are placed."""
        for tool in self.tools.values():
            if isinstance(tool, paint_tools.Picking):
                for choice in ((page, key), ("owner", key), key) if page == "factions" else ((page, key),):
                    if choice in tool.picker.options:
                        tool.picker.set_value(choice)
