"""Shows one page. It loads nothing but the manual's own pictures, and follows no link by itself."""

import re
from string import Template

from msgspec.structs import asdict
from PySide6.QtCore import QPoint, Qt, QUrl, Signal
from PySide6.QtGui import QImage, QResizeEvent, QTextBlock, QTextCursor, QTextDocument, QTextFrameFormat, QTextTable
from PySide6.QtWidgets import QTextBrowser, QTextEdit

import senate_resources
from senate.desktop.kit.theme import Theme, font
from senate.desktop.manual.book import Book
from senate.desktop.manual.page import Page

MARGIN, LONGEST_LINE = 22, 920
TEXT_PIXELS = 16


class Reader(QTextBrowser):
    link_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__(openLinks=False, openExternalLinks=False)
        self._book: Book | None = None
        self._pictures: list[str] = []
        self._fitted = (0, 0.0)
        self.setFont(font(TEXT_PIXELS))
        self.setStyleSheet("QTextBrowser { border: none; border-radius: 0; padding: 0; }")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(MARGIN)
        self.anchorClicked.connect(self._choose)

    def show_page(self, book: Book, page: Page, theme: Theme) -> None:
        self._book, self._pictures, self._fitted = book, page.pictures, (0, 0.0)
        sheet = Template((senate_resources.FOLDER / "styles" / "manual.css").read_text("utf-8"))
        self.document().setDefaultStyleSheet(sheet.substitute(asdict(theme)))
        self.setExtraSelections([])
        self.setHtml(page.html().replace("<table>", '<table width="99%">').replace("\n</code></pre>", "</code></pre>"))
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                # A repeated heading row is for paper.
                look = frame.format()
                look.setHeaderRowCount(0)
                frame.setFormat(look)
        self._fit()

    @property
    def position(self) -> int:
        """Of the text at the top."""
        if not self.verticalScrollBar().value():
            return 0
        return self.cursorForPosition(QPoint(MARGIN, MARGIN)).position()

    def scroll_to(self, position: int) -> None:
        cursor = QTextCursor(self.document())
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        bar = self.verticalScrollBar()
        # Asking for the size finishes the layout, which Qt would otherwise do bit by bit.
        self.document().documentLayout().documentSize()
        bar.setValue(bar.value() + self.cursorRect(cursor).top() - MARGIN // 2 if position else 0)

    def start_of(self, section: int) -> int:
        return [block.position() for block in self._blocks() if block.blockFormat().headingLevel()][section]

    def mark(self, words: re.Pattern[str] | None, theme: Theme) -> list[int]:
        """Returns where they are."""
        marks = []
        for block in self._blocks() if words else ():
            for found in words.finditer(block.text()) if words else ():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = QTextCursor(block)
                mark.cursor.setPosition(block.position() + found.start())
                mark.cursor.setPosition(block.position() + found.end(), QTextCursor.MoveMode.KeepAnchor)
                mark.format.setBackground(theme.colour("gold", 110))
                marks.append(mark)
        self.setExtraSelections(marks)
        return [mark.cursor.selectionStart() for mark in marks]

    def is_in_view(self, position: int) -> bool:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        return self.viewport().rect().contains(self.cursorRect(cursor))

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        return self._picture(QUrl(name).path())

    def resizeEvent(self, event: QResizeEvent) -> None:
        position = self.position
        super().resizeEvent(event)
        if self._fit():
            self.scroll_to(position)

    def _fit(self) -> bool:
        """Keeps lines short enough to read, and leaves room for the last heading to reach the top."""
        wanted = (self.viewport().width(), self.devicePixelRatioF())
        if wanted == self._fitted:
            return False
        self._fitted, document = wanted, self.document()
        for address in self._pictures:
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(address), self._picture(address))
        edges: QTextFrameFormat = document.rootFrame().frameFormat()
        edges.setLeftMargin(side := (self.viewport().width() - self._line_width()) // 2)
        edges.setRightMargin(side)
        edges.setBottomMargin(self.viewport().height() * 0.8)
        document.rootFrame().setFrameFormat(edges)
        document.markContentsDirty(0, document.characterCount())
        return True

    def _line_width(self) -> int:
        return max(min(self.viewport().width() - 2 * MARGIN, LONGEST_LINE), MARGIN)

    def _picture(self, address: str) -> QImage:
        """Scaled here, to the screen's own pixels: Qt would do it coarsely."""
        path = self._book and self._book.picture(address)
        picture = QImage(str(path)) if path else QImage()
        if picture.isNull():
            # Given nothing, Qt would look for the file by itself.
            picture = QImage(1, 1, QImage.Format.Format_ARGB32)
            picture.fill(Qt.GlobalColor.transparent)
        ratio, width = self.devicePixelRatioF(), min(picture.width(), self._line_width())
        picture = picture.scaledToWidth(int(width * ratio), Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture

    def _blocks(self) -> list[QTextBlock]:
        return [self.document().findBlockByNumber(number) for number in range(self.document().blockCount())]

    def _choose(self, link: QUrl) -> None:
        if link.isRelative():
            self.link_chosen.emit(f"{link.path()}#{link.fragment(QUrl.ComponentFormattingOption.FullyDecoded)}")
