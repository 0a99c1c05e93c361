"""Lists every tag, field name and fixed value that a game can store, one a line."""

from functools import cache
from importlib import import_module
from pathlib import Path

from msgspec import inspect

import senate
from senate import __version__
from senate.games import GAMES, rulebook_for
from senate.kernel.records import tag_of
from senate.kernel.topics import TOPICS
from senate.storage.migrations import current_format

FOLDER = Path(__file__).parent / f"format-{current_format()}"
SERIES = __version__.rpartition(".")[0]
REQUIRED = " !"


def sources():
    """The console's files, by the name of their module."""
    root = Path(senate.__file__).parent
    paths = sorted(root.rglob("*.py"))
    return {
        ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__"): path for path in paths
    }


@cache
def topics():
    """Every topic's type, by its name. A topic is known once its module is loaded."""
    for module, path in sources().items():
        if b"Topic" in path.read_bytes():
            import_module(module)
    return {name: topic.kind for name, topic in TOPICS.items()}


def record_names():
    return {
        line
        for name, kind in topics().items()
        for line in (f"record {name}", *_names(f"record {name}", inspect.type_info(kind), top=True))
    }


def stored_names():
    lines = record_names()
    for game in GAMES:
        rulebook = rulebook_for(game)
        roots = {"state": rulebook.state_type}
        roots |= {f"fact {tag_of(fact)}": fact for fact in rulebook.facts}
        roots |= {f"order {tag_of(order)}": order for order in rulebook.orders}
        for path, kind in roots.items():
            lines.add(f"{game} {path}")
            lines.update(_names(f"{game} {path}", inspect.type_info(kind), top=True))
    return lines


def _names(path, kind, top=False):
    match kind:
        case inspect.StructType(tag=str(tag)) if not top and kind.tag_field == "verb":
            yield f"{path}={tag}"
        case inspect.StructType() | inspect.NamedTupleType():
            for place, field in enumerate(kind.fields):
                yield f"{path}/{field.encode_name}"
                if getattr(kind, "array_like", True):
                    yield f"{path}/{field.encode_name} at {place}"
                if field.required:
                    yield f"{path}/{field.encode_name}{REQUIRED}"
                yield from _names(f"{path}/{field.encode_name}", field.type)
        case inspect.LiteralType():
            yield from (f"{path}={value}" for value in kind.values)
        case inspect.EnumType():
            yield from (f"{path}={member.value}" for member in kind.cls)
        case inspect.DictType():
            yield from (*_names(path, kind.key_type), *_names(path, kind.value_type))
        case inspect.CollectionType():
            yield from _names(path, kind.item_type)
        case inspect.UnionType(types=parts) | inspect.TupleType(item_types=parts):
            for part in parts:
                yield from _names(path, part)
