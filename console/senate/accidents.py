"""Words what the system refused, such as a write to a full disk, wherever nothing nearer to it did."""

import errno
import os
from pathlib import Path

from senate.kernel.phrases import Problem, phrase
from senate.storage.problems import FileProblem, Trouble, printable, translated


def explained_accident(error: BaseException) -> Problem | None:
    """`None` for what is no accident, but a fault of ours."""
    if isinstance(error, MemoryError):
        return Problem(phrase("accident-memory"))
    if not isinstance(error, OSError) or not error.errno:
        return None
    name = error.filename2 or error.filename
    if isinstance(name, str | bytes | os.PathLike):
        try:
            with translated(Path(os.fsdecode(name))):
                raise error
        except FileProblem as problem:
            if problem.kind is not Trouble.READ_ONLY:
                return problem
            return Problem(phrase("accident-forbidden", path=printable(os.fsdecode(name))))
    # The second is how `tempfile` says that every folder it tried was full or read-only.
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) or "temporary directory" in str(error):
        return Problem(phrase("accident-full"))
    return Problem(phrase("accident-system", cause=printable(error.strerror or str(error))))
