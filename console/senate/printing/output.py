"""From a handout to a PDF, a file, and the memory that it was printed."""

import errno
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from senate.handouts.handout import Handout
from senate.kernel.phrases import Phrase, Problem, phrase
from senate.scenario.saving import save_bytes
from senate.session import Session
from senate.storage.problems import FileProblem
from senate_printables.documents import Paper

if TYPE_CHECKING:
    from senate_printables.pdf import Pdf

_MOST_NAMED = 12


def to_pdf(handout: Handout, paper: Paper = "a4", progress: Callable[[int, int], None] | None = None) -> "Pdf":
    from senate_printables.pdf import render

    if not handout.parts:
        raise Problem(*handout.remarks or [phrase("handout-nothing")])
    return render(handout.parts, paper, handout.title, progress, handout.watermark)


def save_pdf(handout: Handout, path: Path, paper: Paper = "a4") -> "Pdf":
    pdf = to_pdf(handout, paper)
    write_pdf(pdf, path)
    return pdf


def organisers_path(path: Path) -> Path:
    """Where the organisers' pages go when the players' go to `path`."""
    return path.parent / f"{path.stem}-organisers{path.suffix}"


def files_for(handout: Handout, path: Path) -> list[tuple[Handout, Path]]:
    return [(job, path if job is handout else organisers_path(path)) for job in handout.jobs]


def write_pdf(pdf: "Pdf", path: Path) -> None:
    """An earlier file of that name stays whole if this fails."""
    if path.is_dir():
        raise Problem(phrase("handout-save-folder", path=str(path)))
    try:
        save_bytes(path, pdf.data)
    except Problem as problem:
        cause = problem.__cause__
        if isinstance(cause, OSError) and cause.errno in (errno.ENOSPC, errno.EDQUOT):
            raise Problem(phrase("handout-save-full", path=str(path))) from cause
        # Windows answers "access denied" for a file that a viewer holds open.
        if isinstance(cause, PermissionError) and path.exists():
            raise Problem(phrase("handout-save-held", path=str(path))) from cause
        raise


def saved(handout: Handout, pdf: "Pdf", path: Path) -> Phrase:
    return phrase("printing-saved-secret" if handout.secret else "printing-saved", path=str(path), pages=pdf.pages)


def remember(session: Session[Any], handout: Handout) -> None:
    """Call it once the handout is on paper or in a file, never for a preview."""
    for topic, records in handout.records.items():
        if records:
            session.store(topic, records)


def remember_or_explain(session: Session[Any], handout: Handout) -> list[Phrase]:
    """The pages are out whatever becomes of the game's file, so a failure here is only a warning."""
    try:
        remember(session, handout)
    except Problem as problem:
        return [phrase("printing-not-remembered"), *causes(problem)]
    return []


def causes(problem: Problem) -> tuple[Phrase, ...]:
    """Without a game file's "not carried out", which is untrue once a PDF is written."""
    return (problem.reason,) if isinstance(problem, FileProblem) else tuple(problem.phrases)


def warnings(handout: Handout, pdf: "Pdf") -> list[Phrase]:
    """What the organiser should know before handing the pages out."""
    return [*unprintable(pdf), *handout.remarks, *([phrase("handout-duplex")] if pdf.duplex else [])]


def unprintable(pdf: "Pdf") -> list[Phrase]:
    if not pdf.missing:
        return []
    named = [f"{_legible(character)} (U+{ord(character):04X})" for character in pdf.missing]
    characters = ", ".join(named[:_MOST_NAMED]) + ("…" if len(named) > _MOST_NAMED else "")
    example = _legible(next(iter(pdf.missing.values())))
    return [phrase("handout-missing-characters", characters=characters, example=example)]


def _legible(text: str) -> str:
    return text.encode(errors="replace").decode()
