"""Shows a reply: the figure, the arithmetic, what stands in the way, and the rule."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser

from senate.desk.asking import Reply
from senate.desktop.kit.ui import Ui


class ReplyView(QTextBrowser):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui, self._html = ui, ""
        self.setOpenLinks(False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.document().setDocumentMargin(8)
        self.document().setIndentWidth(16)

    def show_reply(self, reply: Reply, hint: str = "") -> None:
        """The same reply again leaves the scroll and the selection alone."""
        theme, words = self._ui.theme, self._ui.words
        parts = [_paragraph(reply.title, theme.muted), self._headline(reply), _paragraph(reply.note, theme.warn)]
        parts += [_paragraph(hint, theme.muted), _list(reply.arithmetic, theme.ink)]
        for section in reply.sections:
            parts += [_heading(section.title, theme.ink), _list(section.lines, theme.ink)]
        if reply.obstacles:
            parts += [_heading(words("desk-heading-obstacles"), theme.warn), _list(reply.obstacles, theme.warn)]
        if reply.rules:
            rules = _paragraph(" ".join(reply.rules), theme.muted)
            parts += [_heading(words("desk-heading-rules"), theme.muted), rules]
        if (html := "".join(parts)) != self._html:
            self._html = html
            self.setHtml(html)

    def _headline(self, reply: Reply) -> str:
        theme = self._ui.theme
        figure = {True: "✓", False: "✗", None: ""}[reply.verdict] if reply.figure is None else str(reply.figure)
        colour = theme.ink if reply.figure is not None else theme.good if reply.verdict else theme.bad
        large = f"font-size: 40px; font-weight: bold; color: {colour}; padding-right: 14px; white-space: nowrap"
        cell = f'<td valign="middle" style="{large}">{escape(figure)}</td>' if figure else ""
        text = f'<td valign="middle" style="font-size: 17px; font-weight: bold">{escape(reply.headline)}</td>'
        return f'<table cellspacing="0" style="margin: 2px 0 4px"><tr>{cell}{text}</tr></table>'


def _paragraph(text: str, colour: str) -> str:
    return f'<p style="margin: 2px 0; color: {colour}">{escape(text)}</p>' if text else ""


def _heading(text: str, colour: str) -> str:
    return f'<p style="margin: 10px 0 0; font-weight: bold; color: {colour}">{escape(text)}</p>'


def _list(lines: Iterable[str], colour: str) -> str:
    items = "".join(f'<li style="margin-top: 2px">{escape(line)}</li>' for line in lines)
    return f'<ul style="margin-top: 0; margin-bottom: 0; color: {colour}">{items}</ul>' if items else ""
