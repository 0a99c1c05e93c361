"""Reduces a comment's HTML to text, keeping note of what was bold. Nothing is ever rendered."""

import re
from html import escape
from html.parser import HTMLParser

BOLD = {"b", "strong"}
BREAKS = {"br", "p", "div", "li"}
UNSEEN = {"script", "style"}
STRUCK_OUT = {"s", "del", "strike"}
COMMENTS = {"article", "blockquote"}
"""What a saved page keeps a post's text in."""
IN_COMMENT = "\x02"
"""Starts each line of such a text, so that it can't pass for a header."""

_STRUCK_SPAN = re.compile(r"""class=["']?(?:s|strike)["' >]|line-through""")

_MARKUP = re.compile(
    r"""<(?:(?P<tag>/?[a-zA-Z][^\s/<>\x00]*+)(?:=\s*+"[^"<]*+"|=\s*+'[^'<]*+'|[^<>])*+>"""
    r"|(?P<remark>!--(?:(?!<!--).)*?-->|[!?](?!\[)[^<>]*+>))?"
    r"|&(?=#[xX]?[0-9a-fA-F]{12})",
    re.DOTALL,
)


class _Reducer(HTMLParser):
    def __init__(self, *, page: bool = False) -> None:
        super().__init__()
        self._page, self._comments = page, 0
        self._open: list[bool] = []
        """For each open span, whether it strikes out."""
        self.parts: list[str] = []
        self.bold: list[str] = []
        self._depth = 0
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden = tag in UNSEEN
        self._comments += self._page and tag in COMMENTS
        if tag in BREAKS or tag in COMMENTS:
            self._write("\n" + IN_COMMENT * bool(self._comments))
        elif tag in STRUCK_OUT or tag == "span":
            self._open.append(tag != "span" or bool(attrs))
            self._write("~~" * self._open[-1])
        elif tag in BOLD and self._page:
            self._write("**" * bool(self._comments))
        elif tag in BOLD:
            self._depth += 1
            if self._depth == 1:
                self.bold.append("")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        if tag in BOLD:
            self._depth = max(0, self._depth - 1)
            self._write("**" * bool(self._comments))
        elif (tag in STRUCK_OUT or tag == "span") and self._open:
            self._write("~~" * self._open.pop())
        elif self._page and (tag in COMMENTS or tag in BREAKS - {"br"}):
            self._comments = max(0, self._comments - (tag in COMMENTS))
            self._write("\n" + IN_COMMENT * bool(self._comments))

    def handle_data(self, data: str) -> None:
        # In a page's source, a line break is only a space.
        self._write(re.sub(r"[\s\x02\x1c-\x1e]+", " ", data) if self._page else data)

    def _write(self, text: str) -> None:
        if not self._hidden:
            self.parts.append(text)
            if self._depth:
                self.bold[-1] += text


def _well_formed(found: re.Match[str]) -> str:
    """The standard parser fails on some malformed markup and is quadratic in the rest. In a comment it is only text."""
    if found["tag"] == "span" and _STRUCK_SPAN.search(found[0]):
        return "<span struck>"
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


def reduce_page(html: str) -> str:
    """A saved page, as if it had been copied."""
    reducer = _Reducer(page=True)
    reducer.feed(_MARKUP.sub(_well_formed, html))
    reducer.close()
    return "".join(reducer.parts)
