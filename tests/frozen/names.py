"""Lists every tag, field name and fixed value that a game can store, one a line."""

from pathlib import Path

from msgspec import inspect

from senate import __version__
from senate.games import GAMES, rulebook_for
from senate.kernel.records import tag_of
from senate.storage.migrations import current_format

FOLDER = Path(__file__).parent / f"format-{current_format()}"
SERIES = __version__.rpartition(".")[0]
REQUIRED = " !"


def stored_names():
    lines = set()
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
            for field in kind.fields:
                yield f"{path}/{field.encode_name}"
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
