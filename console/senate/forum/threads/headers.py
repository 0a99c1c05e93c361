"""Finds the lines of a page that really head a post. A line that only looks like one stays in its post's text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from senate.forum.threads.markup import IN_COMMENT

_NUMBER = re.compile(r"(?:№|\bNo\.)\s?([0-9]{1,15})(?![0-9])")
_WHEN = r"(?:\d{1,4}[/.-]\d\d?[/.-]\d{2,4}|\d\d?:\d\d(?::\d\d)?)"
STAMP = re.compile(_WHEN)
_ENDS_IN_STAMP = re.compile(rf"{_WHEN}(?:\W{{1,3}}(?:[^\W\d]{{2,3}}|ID: ?[\w+/ ]{{1,40}}|# ?OP))?\W{{0,4}}$")
_TAIL = re.compile(
    r"\s*(?P<ordinal>#?\d{1,5}\b)?(?:[^\w?!,]|(?<=>>)\d+|OP|You|Вы|"
    r"Ответ(?:ить|ы)?|Reply|Replies|Quoted By|View|Report|Sticky|Closed)*+",
    re.IGNORECASE,
)
_FURNITURE = re.compile(r"^(?:\(?\d+ ?(?:Кб|KB), ?\d+x\d+\)?|(?:Ответы|Replies):.*)$", re.IGNORECASE)
_LONGEST_BYLINE = 200
_SHORTEST_BARE_NUMBER = 5


class Header(NamedTuple):
    line: int
    number: int
    byline: str
    """All that stands before the number."""
    stamped: bool
    ordinal: int | None


@dataclass
class Block:
    header: Header
    lines: list[str]
    doubtful: bool = False


def blocks(page: list[str], most: int) -> list[Block] | None:
    """Each post's header and text. `None` if there are more than `most`."""
    lines = _lines(page)
    found = [header for place, line in enumerate(lines) if (header := header_in(line, place))]
    if any(header.stamped for header in found):
        found = [header for header in found if header.stamped]
    real = set(real_headers(found))
    if len(real) > most:
        return None
    posts: list[Block] = []
    texts: dict[int, list[str]] = {}
    overtaken = 0
    for header, end in zip(found, [*(header.line for header in found[1:]), len(lines)], strict=False):
        text = lines[header.line + 1 : end]
        if header in real:
            posts.append(Block(header, list(text), doubtful=header.number <= overtaken))
            texts[header.number], overtaken = text, 0
        elif posts and texts.get(header.number) != text:
            # With the same text, it is the same post again, as in a thread pasted twice.
            posts[-1].lines += [lines[header.line], *text]
            posts[-1].doubtful, overtaken = True, header.number
    return posts


def _lines(page: list[str]) -> list[str]:
    """Where a page marks the posts' texts, nothing outside them is text, and of a header given twice the last stays."""
    lines: list[str] = []
    for line in filter(None, page):
        if lines and line.startswith(("№", "No.")) and _awaits_number(lines[-1]):
            lines[-1] += f" {line}"
        elif line != IN_COMMENT and not _FURNITURE.match(line):
            lines.append(line)
    if not any(line.startswith(IN_COMMENT) for line in lines):
        return lines
    kept: list[str] = []
    number = None
    for line in lines:
        if header := header_in(line, 0):
            del kept[len(kept) - (header.number == number and not kept[-1].startswith(IN_COMMENT)) :]
            number = header.number
        if header or line.startswith(IN_COMMENT):
            kept.append(line)
    return kept


def _awaits_number(line: str) -> bool:
    """Some pages break a header before its number."""
    return bool(re.search(r"\d\d:\d\d:\d\d$", line)) and not line.startswith((">", IN_COMMENT))


def header_in(text: str, line: int) -> Header | None:
    """By its shape: a name and a date, the number, and after it nothing but the page's own links."""
    found = _NUMBER.search(text) if "№" in text or "No." in text else None
    if not found or not int(found[1]) or text.startswith((">", IN_COMMENT)) or found.start() > _LONGEST_BYLINE:
        return None
    byline, tail = text[: found.start()], _TAIL.fullmatch(text, found.end())
    stamped = bool(_ENDS_IN_STAMP.search(byline))
    long_enough = len(found[1]) >= _SHORTEST_BARE_NUMBER or not byline
    if not tail or not (stamped or (long_enough and len(byline) < 80 and _is_bare_byline(byline))):
        return None
    return Header(line, int(found[1]), byline, stamped, int(tail["ordinal"].lstrip("#")) if tail["ordinal"] else None)


def _is_bare_byline(byline: str) -> bool:
    return all(word[0].isupper() or not word[0].isalpha() for word in byline.split()) and not set(",:?") & set(
        byline.replace("ID:", "")
    )


def real_headers(found: Sequence[Header]) -> list[Header]:
    """A page heads all its posts alike, and their numbers rise. Of two with one number, the first is the post."""
    if 4 * sum(header.ordinal is not None for header in found) >= 3 * len(found):
        # The opening post has no place in the thread printed.
        found = [header for header in found if header.ordinal is not None or header is found[0]]
    real: list[Header] = []
    for place, header in enumerate(found):
        last = real[-1].number if real else 0
        later = [one for one in found[place + 1 : place + 4] if one.number > last]
        if header.number > last and not (real and _leaps(real[-1], header, later)):
            real.append(header)
    return real


def _leaps(before: Header, header: Header, later: Sequence[Header]) -> bool:
    """Whether the thread goes on beneath this number, so that it is the one out of line."""
    if not later or later[0].number > header.number:
        return False
    if before.ordinal is not None and header.ordinal != later[0].ordinal:
        return later[0].ordinal == before.ordinal + 1
    return later[0].number < header.number and all(one.number < header.number for one in later)
