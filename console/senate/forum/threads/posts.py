"""Reads a thread: 2ch's JSON, 4chan's JSON, a saved page, or text copied from one."""

import json
import re
from collections import Counter
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from senate.forum.orders import LARGEST_POST
from senate.forum.threads.headers import STAMP, Block, blocks
from senate.forum.threads.markup import IN_COMMENT, reduce_html, reduce_page
from senate.kernel.marks import unheaped
from senate.kernel.names import fold
from senate.kernel.phrases import BadInput, bad_input, phrase

LONGEST_POST = 20_000
MOST_POSTS = 20_000
MOST_LINES = 400_000
MOST_JSON_VALUES = 1_500_000
NAMELESS = {"", "аноним", "anonymous", "анон", "anon"}

STRUCK = re.compile(r"~~[^~]{1,2000}~~|\[s\][^\[]{1,2000}\[/s\]", re.IGNORECASE)
REPLY = re.compile(r">>\s?([0-9]{1,15})(?![0-9])(?: ?\((?:OP|You|Вы)\))*(?: ?→)?")
_HTML = re.compile(r"<(?:!doctype|html|head|body|meta|div|!--)", re.IGNORECASE)
_SPOILER = re.compile(r"</?s>")
_TRIP = re.compile(r"!{1,2}[\w./+%]{6,}")
_POSTER = re.compile(r"\(?\bID:\s*([\w+/.-]+(?:\s[^\W\d][\w-]*){0,3})\)?")
_HOST_MARK = re.compile(r"# ?OP\b")
_TYPED_BOLD = re.compile(r"\*\*([^*]{1,500})\*\*|\[b\]([^\[]{1,500})\[/b\]", re.IGNORECASE)
_FILE = re.compile(r"^(?:File: *)?(\S[^\n]{0,80}?\.(?:png|jpe?g|gif|webp))(?: .*)?$", re.IGNORECASE)
_BACKLINKS = re.compile(r"(?:>>\d+ *)+")
_NOBODYS_IDS = {"heaven", "admin", "mod", "developer"}
"""What boards print for all who sage, and for their staff."""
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
    bold_throws: bool = False
    """Its board prints real dice in bold, which its users can't type."""
    doubtful: bool = False
    """Its text, or that of the post before it, holds something like a header. Only the page can tell which is real."""

    @property
    def byline(self) -> tuple[str, str]:
        """The name and the poster's id, as far as they tell one player from another. 2ch puts the id in the name."""
        if not (self.name or self.poster):
            return "", ""
        inside = _POSTER.search(self.name)
        name, poster = fold(_POSTER.sub("", self.name) if inside else self.name), inside[1] if inside else self.poster
        return "" if name in NAMELESS else name, "" if fold(poster) in _NOBODYS_IDS else " ".join(poster.split())

    @property
    def replies(self) -> tuple[int, ...]:
        return _links_in(self.text) if ">>" in self.text else ()


@lru_cache(MOST_POSTS)
def _links_in(text: str) -> tuple[int, ...]:
    return tuple(dict.fromkeys(int(number) for number in REPLY.findall(text)))


def read_thread(source: str) -> list[Post]:
    """The posts in the order of their numbers, each once."""
    source = source.encode(errors="replace").decode().lstrip("\ufeff").strip()
    if re.match(r'\{\s*["}]|\[\s*\{', source):
        posts = _from_json(source)
    elif _HTML.match(source):
        if source.count("<") > MOST_LINES:
            raise _too_long()
        posts = _from_page(reduce_page(source))
    else:
        posts = _from_page(source.replace(IN_COMMENT, ""))
    if not posts:
        raise bad_input("forum-thread-empty")
    unique = {post.number: post for post in reversed(posts)}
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
    board = document.get("board") if isinstance(document, dict) else None
    default = _text(document, "default_name") or _text(board, "default_name")
    posts = _without_name([_from_record(record, place) for place, record in enumerate(records, 1)], default)
    # A board with no mark for the opener's later posts still shows its trip or id.
    marks = {mark for post in posts if post.host for mark in (post.trip, post.byline[1]) if mark}
    return [replace(post, host=True) if marks & {post.trip, post.byline[1]} else post for post in posts]


def _without_name(posts: list[Post], default: str = "") -> list[Post]:
    """Takes off the name that the board gives to all. Unless stated, it is on most posts and none lacks a name."""
    names = Counter(post.name for post in posts)
    if not default and len(posts) > 2 and "" not in names and 2 * max(names.values()) > len(posts):
        default = names.most_common(1)[0][0]
    return [replace(post, name="") if default and fold(post.name) == fold(default) else post for post in posts]


def _listed(holder: Any, key: str) -> list[Any]:
    found = holder.get(key) if isinstance(holder, dict) else None
    return found if isinstance(found, list) else []


def _from_record(record: Any, place: int) -> Post:
    digits = str(record.get("num", record.get("no"))).strip() if isinstance(record, dict) else ""
    if not re.fullmatch("[0-9]{1,16}", digits) or not 0 < int(digits) <= LARGEST_POST:
        raise bad_input("forum-thread-no-number", place=place)
    # On 4chan, <s> is a spoiler.
    text, bold = reduce_html(_text(record, "comment") or _SPOILER.sub("", _text(record, "com")))
    name, poster = _name_and_id(reduce_html(_text(record, "name"))[0])
    opens = any(str(record.get(key)) == "0" for key in ("parent", "resto"))
    files = [_text(file, "fullname") or _text(file, "name") for file in _listed(record, "files")]
    return Post(
        number=int(digits),
        text=text,
        bold=bold,
        name=name,
        trip=_text(record, "trip"),
        poster=_text(record, "id") or poster,
        host=opens or str(record.get("op")) in ("1", "True"),
        picture=next(iter(files), "") or _text(record, "filename") + _text(record, "ext"),
        bold_throws="num" not in record,
    )


@lru_cache(4096)
def _name_and_id(byline: str) -> tuple[str, str]:
    poster, name = _POSTER.search(byline), " ".join(_POSTER.sub("", byline).split())
    return "" if fold(name) in NAMELESS else name, " ".join(poster[1].split()) if poster else ""


def _text(record: Any, key: str) -> str:
    value = record.get(key) if isinstance(record, dict) else None
    return unheaped(value[:LONGEST_POST]).encode(errors="replace").decode() if isinstance(value, str) else ""


def _from_page(source: str) -> list[Post]:
    if sum(map(source.count, _LINE_ENDS)) - source.count("\r\n") > MOST_LINES:
        raise _too_long()
    found = blocks([unheaped(line.strip()[:LONGEST_POST]) for line in source.splitlines()], MOST_POSTS)
    if found is None:
        raise _too_long()
    return _without_name(list(map(_from_block, found)))


def _from_block(block: Block) -> Post:
    header = block.header
    number, lines = header.number, [line.removeprefix(IN_COMMENT).strip() for line in block.lines]
    byline = _HOST_MARK.sub("", STAMP.split(header.byline)[0])
    trip, (name, poster) = _TRIP.search(byline), _name_and_id(_TRIP.sub("", byline))
    poster = poster or (_name_and_id(header.byline)[1] if "ID:" in header.byline else "")
    file = next(filter(None, (_FILE.match(line) for line in lines[:2] if "." in line)), None)
    # A page lists a post's later replies under it, in the same form as the post's own links.
    body = [line for line in lines if not (file and line == file.string) and not _only_later_links(line, number)]
    text = "\n".join(body)[:LONGEST_POST]
    marked = "**" in text or "[" in text
    bold = tuple((found[1] or found[2]).strip() for found in _TYPED_BOLD.finditer(text)) if marked else ()
    return Post(
        number=number,
        text=_TYPED_BOLD.sub(lambda found: found[1] or found[2], text) if bold else text,
        bold=bold or None,
        name=name,
        trip=trip[0] if trip else "",
        poster=poster,
        host=bool(_HOST_MARK.search(header.byline)),
        picture=file[1] if file else "",
        doubtful=block.doubtful,
    )


def _only_later_links(line: str, number: int) -> bool:
    return bool(_BACKLINKS.fullmatch(line)) and all(int(link) > number for link in REPLY.findall(line))
