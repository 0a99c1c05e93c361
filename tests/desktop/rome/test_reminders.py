"""Each kind of reminder selects what it is about."""

from PySide6.QtWidgets import QPushButton

from senate.kernel.phrases import phrase
from senate.rome.settings import Item
from tests.support.battles import TO_THE_FIELD, TWO_BATTLES
from tests.support.desktop import click, open_window, pay_at_till, sample_game, settle, type_in


def follow(table, words):
    banner = table.window.table.banner
    banner.secret.reveal()
    settle()
    secret = filter(QPushButton.isVisible, banner.secret.findChildren(QPushButton))
    (chip,) = [chip for chip in (*banner.chips, *secret) if words in chip.text()]
    chip.click()
    settle()
    return next(table.page(key) for key, tab in table.window.table.tabs.items() if tab.isChecked())


def test_no_commander(sit):
    table = sit("next", "approve legions=1 override=late")
    sitting = table.page("senate").sitting
    sitting.legions.select(["I", "III", "V"])
    table.play("raise province=roma by=cato")
    assert follow(table, "No commander").sitting.legions.selected() == ["VII"]
    assert sitting.commander.hasFocus()


def test_no_aedile(sit):
    table = sit("dismiss senator=cato office=aedile", "dismiss senator=paullus office=aedile")
    assert follow(table, "No aedile").sitting.offices["aedile"].hasFocus()


def test_unpaid_legions(sit):
    table = sit("next", "supply units=I,II,V by=cato")
    assert [line.units for line in follow(table, "unpaid").till.basket.lines] == [("III", "IV", "VI")]


def test_mutiny_and_rebellion(sit):
    changes = {"II": -3, "VI": -5, "V": 5}
    table = sit(*(f"loyalty unit={unit} change={change} reason=x" for unit, change in changes.items()))
    assert follow(table, ": II, VI").table.selected() == ["II", "VI"]
    assert follow(table, ": V").civil_war.commander.value() == "marius"


def test_the_quota(sit):
    table = sit("approve legions=1", "next")
    page = follow(table, "approved")
    click(page.province_panel.levy)
    pay_at_till(table.window, "Cato")
    assert "VII" in table.game.units


def test_a_battle(sit):
    table = sit(*TWO_BATTLES)
    for province, name in (("africa", "Africa"), ("cisalpina", "Cisalpin")):
        assert not follow(table, name).cards[province].visibleRegion().isEmpty()


def test_plunder(sit):
    table = sit(*TO_THE_FIELD, "move units=III path=liguria,narbonensis", "next", "next", *TO_THE_FIELD)
    assert follow(table, "plundered").units == ("III",)


def test_many_debts(sit):
    table = sit("next", *(f"supply units={unit} by=sulla" for unit in ("I", "II", "III", "IV", "V")))
    for _ in range(5):
        table.session.undo()
    assert len(follow(table, "To hand out: 60").cash_box.payouts.table.keys()) == 5


def test_drafts(sit):
    table = sit()
    treasury, settings = table.page("treasury"), table.page("settings")
    type_in(settings.rulings.editor.editors["fort_checkers"], "2")
    settings.tabs.setCurrentWidget(settings.hall)
    next(iter(treasury.prices.boxes.values())).setValue(99)
    assert follow(table, "prices").prices.isVisible()
    assert follow(table, "rulings").rulings.isVisible()


def test_a_form_that_outlives_a_restart_is_still_reminded_of_until_it_is_discarded(tmp_path):
    def drafts_after_a_restart(change):
        window = open_window(path)
        change(window.table)
        window.close()
        window = open_window(path)
        told = [chip.text() for chip in window.table.banner.chips if chip.objectName() == "draft"]
        assert not window.table.has_built("treasury") and not window.table.has_built("senate")
        window.close()
        return sorted(told)

    def begin(table):
        table.show_page("treasury").jump("prices", "")
        table.page("treasury").prices.boxes[Item.ROAD].setValue(13)
        table.show_page("senate").sitting.quota.setValue(2)
        # These edits are not kept, so nothing is left to remind of.
        table.console.note_draft(("rulings", ""), phrase("concern-draft-rulings"))

    def discard_prices(table):
        table.console.jump("prices")
        click(table.page("treasury").prices.discard)

    path = sample_game(tmp_path / "game.senate")
    assert drafts_after_a_restart(begin) == ["The new prices are not set", "The sitting is not enacted"]
    assert drafts_after_a_restart(discard_prices) == ["The sitting is not enacted"]
