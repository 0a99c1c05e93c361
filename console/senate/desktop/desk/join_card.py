"""A link as a QR code, to show, copy or print."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import ElidedLabel, column, row
from senate.desktop.kit.ui import plain_label
from senate.language import Words
from senate.rome.state import Game

QUIET_MODULES = 4
"""The white margin that the standard asks for."""


class QrCode(QWidget):
    """Black on white in either theme, with whole pixels to a module, so that any camera reads it."""

    def __init__(self) -> None:
        super().__init__()
        self.text, self.instead = "", ""
        self._modules: list[list[bool]] = []
        self.setMinimumSize(170, 170)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_code(self, text: str, instead: str) -> None:
        """`instead` is said when there is no text."""
        if text and text != self.text:
            # It brings Pillow with it, which the page needs only once the phones are on.
            import qrcode

            code = qrcode.QRCode(border=QUIET_MODULES)
            code.add_data(text)
            self._modules = code.get_matrix()
        self.text, self.instead = text, instead
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self.text:
                painter.setPen(self.palette().placeholderText().color())
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.instead)
                return
            count = len(self._modules)
            step = min(self.width(), self.height(), 340) // count
            painter.translate((self.width() - step * count) // 2, (self.height() - step * count) // 2)
            painter.fillRect(0, 0, step * count, step * count, Qt.GlobalColor.white)
            for y, line in enumerate(self._modules):
                for x in (x for x, dark in enumerate(line) if dark):
                    painter.fillRect(x * step, y * step, step, step, Qt.GlobalColor.black)


class JoinCard(QFrame):
    def __init__(self, console: Console[Game], audience: str, *extras: QWidget, choice: QWidget | None = None) -> None:
        """`audience` is `players`, `staff` or a post. A `choice` among them stands in place of the title."""
        super().__init__()
        self.setProperty("role", "card")
        ui = console.ui
        self._console, self._ui, self._audience, self.url = console, ui, audience, ""
        self.code, self.address = QrCode(), ElidedLabel("strong")
        self.address.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._buttons = (
            ui.button("web-phones-print", self._print, "printer-outline"),
            ui.tool("content-copy", "web-phones-copy", self._copy),
            ui.tool("open-in-new", "web-phones-open", lambda: QDesktopServices.openUrl(QUrl(self.url))),
        )
        title = row(choice, None) if choice else ui.label(f"web-phones-{audience}", "heading")
        self.note = plain_label(role="muted", wrap=True)
        buttons = row(*self._buttons, None, *extras)
        self.setLayout(column(title, self.note, (self.code, 1), self.address, buttons, margins=14))

    def show_link(self, url: str, *, concealed: bool = False, audience: str = "") -> None:
        self._audience = audience or self._audience
        self.note.setText(self._ui.words(f"web-phones-{self._audience}-note"))
        self.url, shown = url, "" if concealed else url
        self.code.show_code(shown, self._ui.words("web-phones-concealed" if url else "web-phones-no-code"))
        self.address.setText(shown)
        for button in self._buttons:
            self._ui.enable(button, bool(url), "why-phones-off")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.url)
        self._ui.notify("web-phones-copied", tone="good", key="phones")

    def _print(self) -> None:
        from senate.desktop.printing.dialog import show_handout
        from senate.handouts.handout import Handout
        from senate.handouts.notices import join_sheet

        key, url, secret = f"web-phones-{self._audience}", self.url, self._audience != "players"

        def sheet(words: Words) -> Handout:
            link = words(key), url, f"{words('web-phones-join')} {words(f'{key}-note')}"
            return join_sheet(words.say(self._console.state.name), [link], words, secret)

        show_handout(self, sheet, self._console)
