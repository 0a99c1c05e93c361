"""Any kind of paper, from any page. Import it at the first click on Print: the handouts are slow to load."""

from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console
from senate.desktop.printing.dialog import HandoutDialog, show_handout
from senate.outside_undo.print_settings import Kind
from senate.printing.edition import Edition
from senate.printing.pack import Request, make
from senate.rome.state import Game


def show_paper(
    parent: QWidget, console: Console[Game], kind: Kind, *, senators: tuple[str, ...] = (), question: str | None = None
) -> HandoutDialog:
    """Opens its preview, with the buttons that print and save it."""
    session, request = console.session, Request(kind, senators=senators, question=question)
    return show_handout(parent, lambda words: make(Edition.of(session, words), request), console)
