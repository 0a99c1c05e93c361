"""Shows a PDF a page at a time, as white paper whatever the theme."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QImage, QPixmap, QWheelEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.ui import Ui, plain_label
from senate.desktop.kit.work import Worker
from senate.desktop.printing.printer import page_image
from senate.kernel.phrases import Problem

if TYPE_CHECKING:
    from senate_printables.pdf import Pdf

_DPI = 150
_MARGIN = 8
_WHEEL_NOTCH = 120


class Preview(QWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.pdf: Pdf | None = None
        self.image: QImage | None = None
        self._place = self._wheel = 0
        self._worker = Worker(self)
        self.sheet = plain_label(role="muted", wrap=True)
        self.sheet.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._area = QScrollArea(widgetResizable=True)
        self._area.setWidget(self.sheet)
        self._area.viewport().installEventFilter(self)
        self._rescale = QTimer(self, singleShot=True, interval=30)
        self._rescale.timeout.connect(self._paint)
        self._previous = ui.tool("chevron-left", "printing-previous", lambda: self.turn(-1))
        self._next = ui.tool("chevron-right", "printing-next", lambda: self.turn(1))
        self._zoom = ui.tool("magnify-plus-outline", "printing-zoom", self._paint)
        self._zoom.setCheckable(True)
        self.counter = plain_label(role="muted")
        controls = row(None, self._previous, self.counter, self._next, self._zoom, None, spacing=4)
        self.setLayout(column((self._area, 1), controls, spacing=2))
        shortcut(self, "PgUp", lambda: self.turn(-1), local=True)
        shortcut(self, "PgDown", lambda: self.turn(1), local=True)
        ui.live(self, self._count)

    def show_pdf(self, pdf: "Pdf", *, keep_place: bool = False) -> None:
        self.pdf = pdf
        self._go(min(self._place, len(pdf.distinct) - 1) if keep_place else 0)

    def show_text(self, text: str) -> None:
        self._worker.cancel()
        self.pdf = self.image = None
        self.sheet.setMinimumSize(1, 1)
        self.sheet.setText(text)
        self._count()

    def show_problem(self, problem: Problem) -> None:
        self.show_text(self._ui.words.explain(problem, "\n"))

    def turn(self, pages: int) -> None:
        if self.pdf and 0 <= self._place + pages < len(self.pdf.distinct):
            self._go(self._place + pages)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._rescale.start()
        elif event.type() is QEvent.Type.MouseButtonDblClick:
            self._zoom.click()
        elif isinstance(event, QWheelEvent) and not self._zoom.isChecked():
            # A touchpad sends a notch in many small steps.
            self._wheel += event.angleDelta().y()
            if abs(self._wheel) >= _WHEEL_NOTCH:
                self.turn(-1 if self._wheel > 0 else 1)
                self._wheel = 0
            return True
        return False

    def _go(self, place: int) -> None:
        assert self.pdf
        self._place = place
        pdf, dpi = self.pdf, _DPI * self.devicePixelRatioF()
        self._worker.run(lambda _: page_image(pdf, pdf.distinct[place], dpi), self._take, self.show_problem)
        self._count()

    def _take(self, image: QImage) -> None:
        self.image = image
        self._paint()

    def _paint(self) -> None:
        if self.image is None:
            return
        ratio, image = self.devicePixelRatioF(), self.image
        if not self._zoom.isChecked():
            room = self._area.size().shrunkBy(self._area.contentsMargins() + _MARGIN) * ratio
            image = image.scaled(room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
        pixmap = QPixmap.fromImage(image)
        pixmap.setDevicePixelRatio(ratio)
        self.sheet.setPixmap(pixmap)
        self.sheet.setMinimumSize(pixmap.deviceIndependentSize().toSize())

    def _count(self) -> None:
        pdf = self.pdf
        self._ui.enable(
            self._previous, pdf is not None and self._place > 0, "why-first-page" if pdf else "why-no-pages"
        )
        self._ui.enable(
            self._next,
            pdf is not None and self._place + 1 < len(pdf.distinct),
            "why-last-page" if pdf else "why-no-pages",
        )
        self._ui.enable(self._zoom, pdf is not None, "why-no-pages")
        text = self._ui.words("printing-page", page=pdf.distinct[self._place] + 1, pages=pdf.pages) if pdf else ""
        self.counter.setText(text)
