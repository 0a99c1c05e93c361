"""Which post this laptop was handed to, and the PIN that takes it back. Deleting the file resets both."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from senate.folders import settings_folder
from senate.scenario.saving import save_bytes
from senate.storage.problems import printable


class Duty(msgspec.Struct, frozen=True):
    post: str
    path: str
    """Where the game was last seen, for a launch that names none."""
    volunteer: str = ""
    practice: bool = False
    """A restart must not put one who thinks that he is practising into the real game."""
    projector: bool = False
    phones: tuple[str, int] | None = None
    """The address and port that were served. A volunteer can turn neither these nor the projector back on."""


class _Kept(msgspec.Struct, frozen=True):
    pin: str = ""
    """Hashed only so that it isn't read by chance. It guards against slips, not against someone who means harm."""
    duties: dict[str, Duty] = {}
    """By the game's identity."""


def file() -> Path:
    return settings_folder() / "posts.json"


def duty_in(game: str) -> Duty | None:
    return _read().duties.get(game)


def is_on_duty(path: str) -> bool:
    return any(duty.path == printable(path) for duty in _read().duties.values())


def keep_duty(game: str, duty: Duty | None) -> None:
    """Raises a `Problem` if it can't be saved, as `set_pin` does."""
    kept = _read()
    duties = {other: one for other, one in kept.duties.items() if other != game}
    if duty:
        duties[game] = replace(duty, path=printable(duty.path), volunteer=printable(duty.volunteer))
    if duties != kept.duties:
        _write(replace(kept, duties=duties))


def has_pin() -> bool:
    return bool(_read().pin)


def set_pin(pin: str) -> None:
    """An empty one removes it."""
    _write(replace(_read(), pin=pin and _hashed(pin)))


def admits(pin: str) -> bool:
    return _read().pin in ("", _hashed(pin))


def _hashed(pin: str) -> str:
    return hashlib.sha256(pin.encode()).hexdigest()


def _read() -> _Kept:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.json.decode(file().read_bytes(), type=_Kept)
    return _Kept()


def _write(kept: _Kept) -> None:
    save_bytes(file(), msgspec.json.encode(kept))
