"""The manual is whole in every language, and no link in the documentation leads nowhere."""

import pkgutil
import shutil
from pathlib import Path

import pytest

import senate_manual
from senate.desktop.manual.book import INDEX, Book, Place, book_in
from senate.desktop.manual.page import Page
from senate.desktop.manual.search import search
from senate.desktop.manual.topics import TOPICS
from senate.language import LANGUAGES

ROOT = Path(__file__).parents[1]


def read(path):
    return Page(path.read_text("utf-8"))


def leads_somewhere(link, page):
    address, _, anchor = link.partition("#")
    target = page.parent / address if address else page
    return target.exists() and (not anchor or read(target).position_of(anchor) is not None)


def outline(language):
    return {name: [section.level for section in page.sections] for name, page in book_in(language).pages.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_has_every_page_and_heading_in_order(language):
    assert (senate_manual.FOLDER / language).is_dir()
    assert outline(language) == outline("en")
    assert all(levels[0] == 1 for levels in outline(language).values())


def test_every_link_anchor_and_picture_resolves():
    pages = {path: read(path) for path in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md"))}
    links = [(path, link) for path, page in pages.items() for link in (*page.links, *page.pictures) if ":" not in link]
    assert len(links) > len(pages)
    assert [f"{path.relative_to(ROOT)}: {link}" for path, link in links if not leads_somewhere(link, path)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manual_keeps_to_its_own_folder_and_lists_every_page(language):
    book = book_in(language)
    for name, page in book.pages.items():
        assert [link for link in page.links if not book.follow(link, name)] == [], name
        assert [picture for picture in page.pictures if not book.picture(picture)] == [], name
    assert {INDEX, *(book.follow(link).page for link in book.pages[INDEX].links)} == book.pages.keys()


def test_every_topic_ties_a_real_screen_to_a_real_section():
    for screen in TOPICS:
        pkgutil.resolve_name(f"senate.desktop.{screen}")
    index = senate_manual.FOLDER / "en" / "index.md"
    assert [topic for topic in TOPICS.values() if not leads_somewhere(topic, index)] == []


def test_an_installation_that_lacks_a_file_is_found_out(tmp_path):
    folder = shutil.copytree(senate_manual.FOLDER / "ru", tmp_path / "ru")
    Book(folder).check()
    (folder / "battles.md").unlink()
    with pytest.raises(FileNotFoundError):
        Book(folder).check()


@pytest.mark.parametrize(
    ("typed", "sections"),
    [("жребия", [1, 0]), (";ht,bq", [1, 0]), ("ЕЩЕ битвы", [0]), ("copies", [2]), ("жребий copy", []), ("(*", [])],
)
def test_search_takes_any_form_or_layout_and_puts_headings_first(tmp_path, typed, sections):
    (tmp_path / "index.md").write_text("# Битва\nЕщё жребий, жребий.\n## Жребий\nОдин.\n## Файл\nA copy.", "utf-8")
    assert [hit.place for hit in search(Book(tmp_path), typed)[0]] == [Place(INDEX, n) for n in sections]
