"""Words what the system refused, such as a write to a full disk, wherever nothing nearer to it did."""

import errno
import os
from pathlib import Path

from senate.causes import cause_of
from senate.kernel.phrases import Problem, phrase
from senate.storage.problems import FileProblem, Trouble, kind_of, printable


def explained_accident(error: BaseException) -> Problem | None:
    """`None` for what is no accident, but a fault of ours."""
    if isinstance(error, MemoryError):
        return Problem(phrase("accident-memory"))
    if not isinstance(error, OSError) or not error.errno:
        return None
    name = error.filename2 or error.filename
    if isinstance(name, str | bytes | os.PathLike):
        path = Path(os.fsdecode(name))
        if (kind := kind_of(error, path)) is Trouble.READ_ONLY:
            return Problem(phrase("accident-forbidden", path=printable(os.fsdecode(name))))
        return FileProblem(kind, path, cause=printable(error.strerror or str(error))[:200])
    # The second is how `tempfile` says that every folder it tried was full or read-only.
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) or "temporary directory" in str(error):
        return Problem(phrase("accident-full"))
    return Problem(phrase("accident-system", cause=cause_of(error)))
