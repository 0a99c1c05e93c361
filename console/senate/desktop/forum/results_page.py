"""A resolved turn, ready to post: the map as a picture, and the text."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from senate.desktop.console import Console, View
from senate.desktop.forum.host import host_of
from senate.desktop.kit.files import choose_destination
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import Ui, caption, plain_label
from senate.desktop.kit.work import Worker
from senate.forum.world import World
from senate.kernel.phrases import phrase
from senate.outside_undo.hosting.inbox import FLAGS
from senate.outside_undo.hosting.turn_log import last_closed, played_turn
from senate.reports.forum.picture import map_png
from senate.reports.forum.turn_text import POST_LIMITS, in_parts, turn_text
from senate.scenario.saving import save_bytes


class Preview(QWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.image = self._scaled = QImage()

    def show_image(self, image: QImage) -> None:
        self.image, self._scaled = image, QImage()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image.isNull():
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._ui.words("forum-drawing"))
                return
            shown = QSizeF(self.image.size()).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
            pixels = (shown * self.devicePixelRatioF()).toSize()
            if self._scaled.size() != pixels:
                self._scaled = self.image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
            painter.drawImage(QRectF(QPointF(), shown), self._scaled)


class ResultsPage(View[World]):
    topics = (FLAGS,)

    def __init__(self, console: Console[World]) -> None:
        super().__init__(console)
        ui, self._host = self.ui, host_of(console)
        self.png = b""
        self._worker = Worker(self)
        self._latest: int | None = None
        self._folder = console.session.path.parent
        self.turn, self.preview = Picker(), Preview(ui)
        self.turn.setMinimumWidth(100)
        self.text, self._length = QPlainTextEdit(readOnly=True, tabChangesFocus=True), plain_label(role="muted")
        self._picture_buttons = (
            ui.button("forum-save-map", self._save, "content-save-outline", "primary"),
            ui.yielding_button("forum-copy-map", self._copy_map, "image-outline"),
        )
        self._take_back = ui.button("forum-take-back", self._host.take_back, "undo", "flat")
        self._parts, self._next_part = [""], 0
        self.limit = Picker()
        self.limit.setMinimumWidth(170)
        self.limit.activated.connect(self._show_text)
        self.copy = ui.button("forum-copy-text", self._copy_text, "content-copy", "primary")
        picture = column(row(self.turn, *self._picture_buttons, None, self._take_back), (self.preview, 1))
        text = column(row(self.copy, None, self.limit, self._length), self.text)
        self.setLayout(row((picture, 13), (text, 7), spacing=12, margins=12))
        self.turn.activated.connect(self._show_turn)

    def refresh(self) -> None:
        history = self.console.session.history
        turns = range(self.state.turn, history.opening.turn - 1, -1)
        self.turn.set_options({turn: self.ui.words("forum-turn", turn=turn) for turn in turns})
        self.limit.set_options({limit: self.ui.words("forum-post-limit", limit=limit) for limit in POST_LIMITS})
        self.limit.set_value(self.limit.value() or POST_LIMITS[0])
        if self._latest != last_closed(history) or self.turn.value() is None:
            self._latest = last_closed(history)
            self.turn.set_value(self._latest)
        self._show_turn()

    def _show_turn(self) -> None:
        words, flags = self.ui.words, dict(self._host.inbox.flags)
        played = played_turn(self.console.session.history, self.turn.value())
        self._show_text()
        self._take_back.setEnabled(played.closed and played.number == self._latest)

        def draw(_: object) -> tuple[bytes, QImage]:
            png = map_png(played.after, words, flags)
            return png, QImage.fromData(png)

        self._show_map((b"", QImage()))
        self._worker.run(draw, self._show_map, self.ui.complain)

    def _show_text(self) -> None:
        words, played = self.ui.words, played_turn(self.console.session.history, self.turn.value())
        text = turn_text(played, words, self._host.inbox.omissions(played.number))
        self._parts = in_parts(text, words, self.limit.value())
        self.text.setPlainText("\n\n".join(self._parts))
        self._length.setText(words("forum-length", count=len(text)))
        long = len(in_parts(text, words)) > 1
        self.limit.setVisible(long)
        self._length.setVisible(not long)
        self._offer_part(0)

    def _offer_part(self, part: int) -> None:
        self._next_part, parts = part, len(self._parts)
        key = "forum-copy-part" if parts > 1 else "forum-copy-text"
        self.copy.setText(caption(self.ui.words(key, part=part + 1, parts=parts)))

    def _show_map(self, drawn: tuple[bytes, QImage]) -> None:
        self.png = drawn[0]
        self.preview.show_image(drawn[1])
        for button in self._picture_buttons:
            button.setEnabled(bool(self.png))

    def _copy_text(self) -> None:
        QApplication.clipboard().setText(self._parts[self._next_part])
        self._offer_part((self._next_part + 1) % len(self._parts))
        self.ui.notify("forum-text-copied", tone="good", key="forum-turn")

    def _copy_map(self) -> None:
        QApplication.clipboard().setImage(self.preview.image)
        self.ui.notify("forum-map-copied", tone="good", key="forum-turn")

    def _save(self) -> None:
        png, name = self.png, f"{self.console.session.path.stem}-{self.turn.value():02}.png"

        def write(path: Path) -> None:
            save_bytes(path, png)
            self._folder = path.parent
            self.ui.notify(phrase("forum-map-saved", path=str(path)), tone="good", key="forum-turn")

        title, usual = self.ui.words("forum-save-map"), self._folder / name
        choose_destination(self, title, usual, "PNG (*.png)", lambda path: self.console.attempt(lambda: write(path)))
