"""One page of the manual: its sections, what it links to, and its HTML."""

import re
from collections import Counter
from itertools import pairwise
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec import Struct

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class Section(Struct):
    anchor: str
    level: int
    title: str
    text: str = ""
    """Up to the next heading of any level."""


class Page:
    def __init__(self, source: str) -> None:
        # The tokens aren't kept: those of a whole manual take megabytes.
        self._source, tokens = source, _MARKDOWN.parse(source)
        self.links, self.pictures = _addresses(tokens, "href"), _addresses(tokens, "src")
        self.sections: list[Section] = []
        seen: Counter[str] = Counter()
        for opening, inline in pairwise(tokens):
            if opening.type == "heading_open":
                slug = _slug(title := _plain(inline))
                self.sections.append(
                    Section(f"{slug}-{seen[slug]}" if seen[slug] else slug, int(opening.tag[1]), title)
                )
                seen[slug] += 1
            elif self.sections and inline.type in ("inline", "fence", "code_block"):
                self.sections[-1].text += f"{_plain(inline)} "

    @property
    def title(self) -> str:
        return self.sections[0].title

    def position_of(self, anchor: str) -> int | None:
        return next((n for n, section in enumerate(self.sections) if section.anchor == anchor), None)

    def html(self) -> str:
        tokens = _MARKDOWN.parse(self._source)
        for opening, inline in pairwise(tokens):
            if opening.type == "paragraph_open" and any(part.type == "image" for part in inline.children or ()):
                opening.attrSet("class", "picture")
        return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _addresses(tokens: list[Token], attribute: str) -> list[str]:
    parts = (part for token in tokens for part in token.children or ())
    return [unquote(str(part.attrs[attribute])) for part in parts if attribute in part.attrs]


def _plain(token: Token) -> str:
    if token.children is None:
        return " ".join(token.content.split())
    return "".join(" " if "break" in part.type else part.content for part in token.children if part.type != "image")


def _slug(title: str) -> str:
    """As GitHub makes it, so that one link serves both there and here."""
    return re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
