"""Reduces a comment's HTML to text, keeping note of what was bold. Nothing is ever rendered."""

from html.parser import HTMLParser

BOLD = {"b", "strong"}
BREAKS = {"br", "p", "div", "li"}
UNSEEN = {"script", "style"}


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


def reduce_html(html: str) -> tuple[str, tuple[str, ...]]:
    """The text, and its bold stretches."""
    reducer = _Reducer()
    # The standard parser gives up on a malformed "<![", which is only ever text in a comment.
    reducer.feed(html.replace("<![", "&lt;!["))
    reducer.close()
    return "".join(reducer.parts).strip(), tuple(filter(None, (stretch.strip() for stretch in reducer.bold)))
