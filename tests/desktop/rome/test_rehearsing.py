"""The rehearsal's window, opened from the price editor."""

from msgspec.structs import replace
from PySide6.QtWidgets import QLabel

from senate.desktop.rome.rehearsal.changes_map import ChangesMap
from senate.desktop.rome.rehearsal.dialog import RehearsalDialog
from senate.desktop.rome.rehearsal.plot import PlotView
from senate.rehearsal.report import as_data
from senate.rehearsal.running import rehearse
from senate.rehearsal.terms import Terms
from senate.rome.settings import Item
from tests.support.desktop import click, settle
from tests.support.setting_up import wait_until


def test_edited_prices_are_rehearsed_against_the_present_ones(referee):
    window = referee("next")
    editor, game = window.table.show_page("treasury").prices, window.table.console.session.state
    editor.boxes[Item.SUPPLY].setValue(30)
    editor.rehearse.click()
    dialog = editor.findChild(RehearsalDialog)
    settle()
    assert dialog.bar.isVisible()
    click(dialog.cancel)
    assert (dialog.status.text(), dialog.pdf.isEnabled()) == ("The rehearsal was cancelled.", False)

    dialog.games.setValue(4)
    dialog.cycles.setValue(3)
    dialog.start()
    wait_until(lambda: dialog.report)
    data = as_data(rehearse(replace(game, prices=game.prices | {Item.SUPPLY: 30}), Terms(4, 3), game))
    labels = [label.text() for label in dialog.findChildren(QLabel)]
    row = labels.index("Treasury at the end")
    treasuries = ["{median} ({low} … {high})".format(**data[side]["treasury"]) for side in ("figures", "against")]
    assert labels[row + 1 : row + 3] == treasuries
    assert dialog.findChildren(PlotView)[0].reading(2).splitlines() == ["Cycle 3", *treasuries]
    shown = dialog.findChildren(ChangesMap)[0].labels["etruria"]
    assert float(shown.split()[1]) == round(data["details"]["changes_of_hands"]["etruria"], 1)
    assert "30 against 12" in dialog.status.text()
    assert window.table.console.session.state is game
