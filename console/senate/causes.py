"""The system and its libraries complain in English. The organiser gets our words, and the error log gets theirs."""

import errno
from contextlib import suppress
from functools import lru_cache
from time import strftime

from senate.folders import settings_folder
from senate.kernel.phrases import Phrase, phrase


def cause_of(error: OSError) -> Phrase:
    """A clause to follow a colon: "the disk is full"."""
    log_cause(str(error))
    return phrase("file-cause", code=errno.errorcode.get(error.errno or 0, "other"))


@lru_cache
def log_cause(text: str) -> None:
    """Once, since a failing file is tried again and again."""
    with suppress(OSError):
        settings_folder().mkdir(parents=True, exist_ok=True)
        with (settings_folder() / "errors.log").open("a", encoding="utf-8", errors="replace") as log:
            print(strftime("%Y-%m-%d %H:%M:%S"), text, file=log)
