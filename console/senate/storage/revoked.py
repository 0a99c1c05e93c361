"""Secrets that were withdrawn on this machine. Kept outside the game, so that no older copy of it revives one."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from senate.folders import settings_folder


def add(secret: str) -> None:
    # The game's own file has dropped the secret already, so a failure here loses only the second guard.
    with suppress(OSError):
        _mark(secret).parent.mkdir(parents=True, exist_ok=True)
        _mark(secret).touch()


def holds(secret: str) -> bool:
    return os.path.lexists(_mark(secret))


def _mark(secret: str) -> Path:
    return settings_folder() / "revoked" / hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]
