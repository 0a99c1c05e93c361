"""Battles, the board, an amendment, the projector and the debrief."""

import tempfile
from pathlib import Path

from PySide6.QtTest import QTest

from senate.desktop.rome.projector.hall import HallDisplay
from senate.outside_undo.checkers.drafts import ResultDraft, keep_draft
from senate.views.public import public_view
from tests.support.battles import CAMPAIGN, TWO_BATTLES
from tests.support.desktop import click, open_window, sample_game, settle

THREE_STAGES = (
    *(*TWO_BATTLES, "move units=IV,V path=apulia,epirus,macedonia override=example"),
    *("result province=africa winner=defender attacker_left=0 defender_left=3", "lot unit=c2"),
    "result province=macedonia winner=attacker attacker_left=8 defender_left=8",
)
OPENING = ("b2c3", "g7f6", "d2e3", "c7b6", "c3d4", "e7d6", "h2g3", "b6c5")


def save(widget, path):
    for _ in range(5):
        QTest.qWait(40)
        settle()
    widget.grab().save(str(path))


def draw(language: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        window = open_window(sample_game(Path(scratch, "battles.senate"), *THREE_STAGES), language)
        session, page = window.table.console.session, window.table.show_page("battles")
        keep_draft(session, session.state.battles["cisalpina"].key, ResultDraft("attacker", 5))
        save(window, folder / "battles.png")
        page.open_board("cisalpina")
        players = page.boards["cisalpina"]
        players.resize(900, 610)
        for square in (move[start : start + 2] for move in (*OPENING, "d4") for start in range(0, len(move), 2)):
            players.board.pick((ord(square[0]) - ord("a"), int(square[1]) - 1))
        save(players, folder / "board.png")
        window.close()

        window = open_window(sample_game(Path(scratch, "campaign.senate"), *CAMPAIGN), language)
        window.table.console.jump("entry", "17")
        page = window.table.show_page("history")
        settle()
        click(page.details.amend)
        page.amendments[17].fields.editors["units"].set_value(("VII",))
        save(window, folder / "amendment.png")
        window.table.show_page("debrief")
        save(window, folder / "debrief.png")
        display = HallDisplay(window.ui)
        display.set_sharing_screen(False)
        display.show_view(public_view(window.table.console.session))
        display.resize(1366, 768)
        display.show()
        save(display, folder / "projector.png")
        display.close()
        window.close()
