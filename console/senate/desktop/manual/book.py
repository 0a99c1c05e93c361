"""The manual in one language."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import senate_manual
from senate.desktop.manual.page import Page
from senate.language import FALLBACK

INDEX = "index"


class Place(NamedTuple):
    """It means the same in every language, since a translation keeps the order of the headings."""

    page: str = INDEX
    section: int = 0


class Book:
    def __init__(self, folder: Path) -> None:
        """Raises `OSError` if the manual isn't there."""
        self.folder = folder
        index = Page((folder / f"{INDEX}.md").read_text("utf-8"))
        others = {path.stem: path for path in sorted(folder.glob("*.md"))}
        listed = [stem for link in index.links if (stem := _page_in(link)) in others]
        self.pages = {name: Page(others[name].read_text("utf-8")) for name in dict.fromkeys((INDEX, *listed, *others))}
        """In the order of the contents."""

    def follow(self, link: str, start: str = INDEX) -> Place | None:
        """Where a link on the page `start` leads, unless that is out of the manual."""
        path, _, anchor = link.partition("#")
        name = _page_in(link) if path else start
        return Place(name, self.pages[name].position_of(anchor) or 0) if name in self.pages else None

    def nearest(self, place: Place) -> Place:
        if place.page not in self.pages:
            return Place()
        return place if place.section < len(self.pages[place.page].sections) else Place(place.page)

    def picture(self, address: str) -> Path | None:
        path = self.folder / address
        return path if path.parent == self.folder / "images" else None

    def check(self) -> None:
        """Raises `OSError` for a page or a picture that an installation lacks."""
        for page in self.pages.values():
            for address in (*page.pictures, *(f"{name}.md" for name in map(_page_in, page.links) if name)):
                (self.folder / address).stat()


@cache
def book_in(language: str) -> Book:
    folder = senate_manual.FOLDER / language
    return Book(folder if folder.is_dir() else senate_manual.FOLDER / FALLBACK)


def place_of(topic: str) -> Place:
    """A topic is a link into the English manual."""
    return book_in(FALLBACK).follow(topic) or Place()


def _page_in(link: str) -> str:
    path = link.partition("#")[0]
    return path.removesuffix(".md") if path.endswith(".md") and "/" not in path else ""
