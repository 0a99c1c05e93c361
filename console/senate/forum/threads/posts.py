"""Reads a thread: 2ch's JSON, 4chan's JSON, or text copied from a page."""

import json
import re
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from senate.forum.orders import LARGEST_POST
from senate.forum.threads.markup import reduce_html
from senate.kernel.marks import unheaped
from senate.kernel.names import fold
from senate.kernel.phrases import BadInput, bad_input, phrase

LONGEST_POST = 20_000
MOST_POSTS = 20_000
MOST_LINES = 400_000
MOST_JSON_VALUES = 1_500_000
NAMELESS = {"", "аноним", "anonymous", "анон", "anon"}

REPLY = re.compile(r">>\s?([0-9]{1,15})(?![0-9])(?: ?\((?:OP|You|Вы)\))*(?: ?→)?")
_HEADER = re.compile(r"(?:№|\bNo\.)\s?([0-9]{1,15})(?![0-9])")
_STAMP = re.compile(r"\d{1,4}[/.-]\d\d[/.-]\d{2,4}|\d\d:\d\d")
_TRIP = re.compile(r"!{1,2}[\w./+%]{6,}")
_POSTER = re.compile(r"\(?ID: ?([\w+/]+(?: [^\W\d]+)?)\)?")
_HOST_MARK = re.compile(r"# ?OP\b")
_TYPED_BOLD = re.compile(r"\*\*([^*]{1,500})\*\*|\[b\]([^\[]{1,500})\[/b\]", re.IGNORECASE)
_FILE = re.compile(r"^(?:File: *)?(\S[^\n]{0,80}?\.(?:png|jpe?g|gif|webp))(?: .*)?$", re.IGNORECASE)
_FURNITURE = re.compile(r"^(?:\(?\d+ ?(?:Кб|KB), ?\d+x\d+\)?|(?:Ответы|Replies):.*)$", re.IGNORECASE)
_BACKLINKS = re.compile(r"(?:>>\d+ *)+")
_SHORTEST_BARE_NUMBER = 5
_LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"


class Post(Struct, frozen=True, omit_defaults=True):
    number: int
    text: str
    bold: tuple[str, ...] | None = None
    """`None` where the source doesn't show what was bold."""
    name: str = ""
    trip: str = ""
    poster: str = ""
    """The id that some boards give a poster within one thread."""
    host: bool = False
    picture: str = ""
    """The name of an attached file."""

    @property
    def replies(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(int(number) for number in REPLY.findall(self.text)))


def read_thread(source: str) -> list[Post]:
    """The posts in the order of their numbers, each once."""
    source = source.encode(errors="replace").decode().lstrip("\ufeff").strip()
    posts = _from_json(source) if re.match(r'\{\s*["}]|\[\s*\{', source) else _from_page(source)
    if not posts:
        raise bad_input("forum-thread-empty")
    unique = {post.number: post for post in posts}
    return [unique[number] for number in sorted(unique)]


def _too_long() -> BadInput:
    return bad_input("forum-thread-too-long", posts=MOST_POSTS, lines=MOST_LINES, values=MOST_JSON_VALUES)


def _from_json(source: str) -> list[Post]:
    if sum(map(source.count, ",[{")) > MOST_JSON_VALUES:
        raise _too_long()
    try:
        document = json.loads(source)
    except RecursionError as error:
        raise bad_input("forum-thread-broken", cause=phrase("forum-thread-too-deep")) from error
    except ValueError as error:
        raise bad_input("forum-thread-broken", cause=str(error)[:200]) from error
    threads = _listed(document, "threads") or [document]
    records = document if isinstance(document, list) else [one for group in threads for one in _listed(group, "posts")]
    if len(records) > MOST_POSTS:
        raise _too_long()
    posts = [_from_record(record, place) for place, record in enumerate(records, 1)]
    # A board with no mark for the opener's later posts still shows its trip or id.
    marks = {mark for post in posts if post.host for mark in (post.trip, post.poster) if mark}
    return [replace(post, host=True) if marks & {post.trip, post.poster} else post for post in posts]


def _listed(holder: Any, key: str) -> list[Any]:
    found = holder.get(key) if isinstance(holder, dict) else None
    return found if isinstance(found, list) else []


def _from_record(record: Any, place: int) -> Post:
    digits = str(record.get("num", record.get("no"))).strip() if isinstance(record, dict) else ""
    if not re.fullmatch("[0-9]{1,16}", digits) or not 0 < int(digits) <= LARGEST_POST:
        raise bad_input("forum-thread-no-number", place=place)
    text, bold = reduce_html(_text(record, "comment") or _text(record, "com"))
    name = reduce_html(_text(record, "name"))[0]
    opens = any(str(record.get(key)) == "0" for key in ("parent", "resto"))
    files = [_text(file, "fullname") or _text(file, "name") for file in _listed(record, "files")]
    return Post(
        number=int(digits),
        text=text,
        bold=bold,
        name="" if fold(name) in NAMELESS else name,
        trip=_text(record, "trip"),
        poster=_text(record, "id"),
        host=opens or str(record.get("op")) in ("1", "True"),
        picture=next(iter(files), "") or _text(record, "filename") + _text(record, "ext"),
    )


def _text(record: Any, key: str) -> str:
    value = record.get(key) if isinstance(record, dict) else None
    return unheaped(value[:LONGEST_POST]).encode(errors="replace").decode() if isinstance(value, str) else ""


def _from_page(source: str) -> list[Post]:
    if sum(map(source.count, _LINE_ENDS)) - source.count("\r\n") > MOST_LINES:
        raise _too_long()
    blocks: list[tuple[re.Match[str], list[str]]] = []
    for line in (unheaped(line.strip()[:LONGEST_POST]) for line in source.splitlines()):
        if header := _header(line):
            blocks.append((header, []))
            if len(blocks) > MOST_POSTS:
                raise _too_long()
        elif blocks and line and not _FURNITURE.match(line):
            blocks[-1][1].append(line)
    return [_from_block(header, lines) for header, lines in blocks]


def _header(line: str) -> re.Match[str] | None:
    """A short number, as in "cell №12", heads a post only alone or next to a date."""
    found = _HEADER.search(line)
    if found is None or not int(found[1]) or line.startswith(">"):
        return None
    return found if len(found[1]) >= _SHORTEST_BARE_NUMBER or found[0] == line or _STAMP.search(line) else None


def _from_block(header: re.Match[str], lines: list[str]) -> Post:
    number = int(header[1])
    byline = _STAMP.split(header.string[: header.start()])[0]
    trip, poster = _TRIP.search(byline), _POSTER.search(byline)
    name = _HOST_MARK.sub("", _POSTER.sub("", _TRIP.sub("", byline))).strip()
    file = next(filter(None, map(_FILE.match, lines[:2])), None)
    # A page lists a post's later replies under it, in the same form as the post's own links.
    body = [line for line in lines if not (file and line == file.string) and not _only_later_links(line, number)]
    text = "\n".join(body)[:LONGEST_POST]
    bold = tuple((found[1] or found[2]).strip() for found in _TYPED_BOLD.finditer(text))
    return Post(
        number=number,
        text=_TYPED_BOLD.sub(lambda found: found[1] or found[2], text),
        bold=bold or None,
        name="" if fold(name) in NAMELESS else name,
        trip=trip[0] if trip else "",
        poster=poster[1] if poster else "",
        host=bool(_HOST_MARK.search(header.string)),
        picture=file[1] if file else "",
    )


def _only_later_links(line: str, number: int) -> bool:
    return bool(_BACKLINKS.fullmatch(line)) and all(int(link) > number for link in REPLY.findall(line))
