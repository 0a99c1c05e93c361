"""The host's turn: bring the thread in, go through its posts, and touch up what they paint."""

from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QStackedWidget

from senate.desktop.console import Console, View
from senate.desktop.forum.host import NOTICE, TOPICS, host_of
from senate.desktop.forum.map_panel import MapPanel
from senate.desktop.forum.order_editor import OrderEditor
from senate.desktop.forum.post_card import PostCard
from senate.desktop.forum.post_row import COLUMNS, PostRow
from senate.desktop.kit.files import choose_file, local_files
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import card, column, framed, row
from senate.desktop.kit.table import RowTable
from senate.forum.threads import brush
from senate.forum.threads.review import Item, Review
from senate.forum.world import World
from senate.outside_undo.hosting.inbox import Inbox

QUEUE_WIDTH = 570
"""On a small screen the map gives way, so that what each post means can still be read."""


class TurnPage(View[World]):
    topics = TOPICS

    def __init__(self, console: Console[World]) -> None:
        super().__init__(console)
        ui, self._host = self.ui, host_of(console)
        self._items: dict[int, Item] = {}
        self._drawn: Review | None = None
        self._folder = Path.home()
        self.table = RowTable(ui, COLUMNS)
        self.card, self.editor = PostCard(self._host), OrderEditor(self._host)
        self.panel = MapPanel(ui, "forum-brush-hint")
        self._show_talk = ui.checkbox("forum-show-talk")
        steps = (ui.label(f"forum-guide-{step}", wrap=True) for step in range(1, 5))
        self._guide = card(ui.label("forum-guide", "heading"), *steps, None)
        tools = row(
            ui.button("forum-paste", self.paste, "content-paste"),
            ui.button("forum-open", self._open, "folder-open-outline"),
            None,
            self._show_talk,
            ui.tool("playlist-remove", "forum-forget", self._forget),
        )
        self._left = QStackedWidget()
        self._left.setMinimumWidth(QUEUE_WIDTH)
        self._left.addWidget(framed(column(tools, (self.table, 1), (self._guide, 1), (self.card, 1))))
        self._left.addWidget(self.editor)
        self.setLayout(row((self._left, 11), (self.panel, 9), spacing=12, margins=(12, 8, 12, 6)))
        self.setAcceptDrops(True)
        self.table.picked.connect(self._picked)
        self.table.doubleClicked.connect(lambda: self._edit(0))
        self._show_talk.toggled.connect(self.invalidate)
        self.card.edit_wanted.connect(self._edit)
        self.card.settled.connect(self._move_on)
        self.editor.closed.connect(self._close_editor)
        self.panel.map.brushed.connect(self._brush)
        shortcut(self, "Ctrl+V", self.paste)
        shortcut(self, "Ctrl+O", self._open)
        shortcut(self.table, "Return", self.card.let_stand, local=True)
        shortcut(self.table, "Delete", self.card.leave_out, local=True)
        shortcut(self.table, "F2", lambda: self._edit(0), local=True)

    @property
    def item(self) -> Item | None:
        return next((self._items[post] for post in self.table.selected() if post in self._items), None)

    def refresh(self) -> None:
        review = self._host.review
        if review is not self._drawn:
            self._draw(review)
        quiet = () if self._show_talk.isChecked() else ("talk", "host")
        chosen = self.table.selected()
        shown = [item for item in review.items if item.status not in quiet or item.reading.post.number in chosen]
        self._items = {item.reading.post.number: item for item in shown}
        self.table.set_rows({post: PostRow(review.world, item, self.ui.words) for post, item in self._items.items()})
        self.table.setVisible(bool(shown))
        self._guide.setVisible(not shown)
        if self.item is None:
            self.table.select(list(self._items)[:1])
            self.panel.map.fit()
        self._show_item()

    def jump(self, kind: str, key: str) -> None:
        if key:
            self.table.select([int(key)])
            self._picked()
        self.table.setFocus()

    def paste(self) -> None:
        self._host.take_in(QApplication.clipboard().text())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasText() or event.mimeData().hasUrls())

    def dropEvent(self, event: QDropEvent) -> None:
        files: list[Path | str] = [*local_files(event.mimeData())]
        self._host.take_in(*(files or [event.mimeData().text()]))

    def _draw(self, review: Review) -> None:
        """The map as the turn would leave it, wars included."""
        if self._drawn and self._drawn.world.turn != review.world.turn:
            self._left.setCurrentIndex(0)
        self._drawn = review
        outcome = self.console.session.rulebook.fold(review.world, review.closing.facts)
        self.panel.map.show_game(outcome, brush.changed_cells(self.state, outcome))

    def _show_item(self) -> None:
        item = self.item
        self.card.setVisible(item is not None)
        self.panel.brush.setEnabled(item is not None and item.reading.state is not None)
        self.panel.map.choose(brush.cells_of(self._host.review, item) if item else ())
        if item:
            self.card.show_item(item)
        else:
            self.card.item = None

    def _picked(self) -> None:
        self._show_item()
        if self.panel.map.chosen:
            self.panel.map.show_places(self.panel.map.chosen, margin=0.8)

    def _move_on(self) -> None:
        """To the next post that needs the host, or else simply to the next."""
        posts, here = self.table.keys(), self.table.selected()
        later = posts[posts.index(here[0]) + 1 :] if here else posts
        waiting = [post for post in (*later, *posts) if self._items[post].needs_host and post not in here]
        if upcoming := waiting or later:
            self.jump("post", str(upcoming[0]))

    def _edit(self, place: int) -> None:
        item = self.item
        if item and not any(step.done for step in item.steps[place : place + 1]):
            self._left.setCurrentWidget(self.editor)
            self.editor.open(item, place)

    def _close_editor(self) -> None:
        self._left.setCurrentIndex(0)
        self.table.setFocus()

    def _brush(self, cells: list[str], rubs_out: bool) -> None:
        if (item := self.item) and item.reading.state:
            self._host.set_orders(item, brush.touched_up(self._host.review, item, cells, rubs_out=rubs_out))

    def _open(self) -> None:
        def chosen(path: Path) -> None:
            self._folder = path.parent
            self._host.take_in(path)

        choose_file(self, self.ui.words("forum-open"), self._folder, self.ui.words("forum-thread-files"), chosen)

    def _forget(self) -> None:
        forget = "forum-forget", lambda: self._host.change(Inbox.forget_waiting)
        self.ui.notify("forum-forget-ask", tone="warn", actions=[forget], key=NOTICE)
