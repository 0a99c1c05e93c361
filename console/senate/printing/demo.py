"""Writes every handout of a game into a folder."""

from pathlib import Path

from senate.language import Words
from senate.outside_undo.print_settings import Kind
from senate.printing.edition import Edition
from senate.printing.output import files_for, save_pdf
from senate.printing.pack import Request, cycle_pack, make
from senate.rome.state import Game
from senate.session import Session


def write_all(session: Session[Game], folder: Path, words: Words) -> list[Path]:
    """Skips a handout that has nothing to show. Nothing is remembered as printed."""
    edition = Edition.of(session, words)
    handouts = {str(kind): make(edition, Request(kind)) for kind in Kind} | {"pack": cycle_pack(edition)}
    written = []
    for name, handout in handouts.items():
        for job, path in files_for(handout, folder / f"{name}.pdf"):
            save_pdf(job, path, edition.settings.paper)
            written.append(path)
    return written
