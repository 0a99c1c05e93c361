"""Reduces a comment's HTML to text, keeping note of what was bold. Nothing is ever rendered."""

import re
from html import escape
from html.parser import HTMLParser

BOLD = {"b", "strong"}
BREAKS = {"br", "p", "div", "li"}
UNSEEN = {"script", "style"}

_MARKUP = re.compile(
    r"""<(?:(?P<tag>/?[a-zA-Z][^\s/<>\x00]*+)(?:=\s*+"[^"<]*+"|=\s*+'[^'<]*+'|[^<>])*+>"""
    r"|(?P<remark>!--(?:(?!<!--).)*?-->|[!?](?!\[)[^<>]*+>))?"
    r"|&(?=#[xX]?[0-9a-fA-F]{12})",
    re.DOTALL,
)


class _Reducer(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.bold: list[str] = []
        self._depth = 0
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden = tag in UNSEEN
        if tag in BREAKS:
            self.handle_data("\n")
        elif tag in BOLD:
            self._depth += 1
            if self._depth == 1:
                self.bold.append("")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        if tag in BOLD:
            self._depth = max(0, self._depth - 1)

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.parts.append(data)
            if self._depth:
                self.bold[-1] += data


def _well_formed(found: re.Match[str]) -> str:
    """The standard parser fails on some malformed markup and is quadratic in the rest. In a comment it is only text."""
    if found["tag"]:
        return f"<{found['tag']}>"
    return "" if found["remark"] else escape(found[0])


def reduce_html(html: str) -> tuple[str, tuple[str, ...]]:
    """The text, and its bold stretches."""
    if "<" not in html and "&" not in html:
        return html.strip(), ()
    reducer = _Reducer()
    reducer.feed(_MARKUP.sub(_well_formed, html))
    reducer.close()
    return "".join(reducer.parts).strip(), tuple(filter(None, (stretch.strip() for stretch in reducer.bold)))
