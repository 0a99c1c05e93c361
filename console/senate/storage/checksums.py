"""Each row ends in a checksum of its other values, since SQLite does not notice a changed digit."""

import zlib
from collections.abc import Sequence

import msgspec

CHECKED_TABLES = ("game", "entry", "record")


def checksum(values: Sequence[object]) -> int:
    return zlib.crc32(msgspec.msgpack.encode(values))
