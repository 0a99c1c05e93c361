"""Whole evenings at the console, by mouse and keyboard alone."""

from PySide6.QtCore import Qt

from senate.kernel.log import EntryKind
from senate.rome.settings import Item
from tests.support.desktop import button, click, click_row, notices, pay_at_till, press, settle, type_in
from tests.support.pdfs import codes_of
from tests.support.printers import earlier, plug_in

SHIFT, CTRL, ENTER = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier, Qt.Key.Key_Return


class Organiser:
    def __init__(self, window):
        self.window, self.table, self.session = window, window.table, window.table.console.session

    @property
    def game(self):
        return self.session.state

    def page(self, key):
        self.table.tabs[key].click()
        settle()
        return self.table.show_page(key)

    def next(self, expected):
        before = self.game.phase
        press(self.window, Qt.Key.Key_F5)
        if self.game.phase == before:
            click(button(self.window, "header-next-anyway"))
        assert self.game.phase == expected

    def pay_the_army(self):
        click(button(self.table.banner, "unpaid"))
        pay_at_till(self.window, self.table.console.name("senator", self.game.holders("aedile")[0]))

    def march(self, unit, goal, whole_stack=False):
        chart = self.page("map").map
        click(chart, chart.counter_of(unit), SHIFT if whole_stack else Qt.KeyboardModifier.NoModifier)
        click(chart, chart.sign_of(goal))
        assert self.game.units[unit].province == goal

    def battle(self, province):
        return self.page("battles").cards[province]

    def finish(self, card, province, winner, left, survive=()):
        """From the result to the end of the battle. Returns how many clicks that took."""
        strip = card.result.left[winner]
        click(card.result.winner.buttons[winner])
        click(strip, strip.position_of(left))
        click(card.result.submit)
        clicks = 3
        for unit in survive:
            click(card.lots.rows[unit].survives)
            clicks += 1
        if province in self.game.battles and self.game.battles[province].lots_owed:
            click(card.lots.draw)
            clicks += 1
        if card.lots.in_ceremony:
            click(card.lots)
            clicks += 1
        if province in self.game.battles:
            click(next(iter(card.retreat.refuges.buttons.values())))
            clicks += 1
        assert province not in self.game.battles
        return clicks


def test_a_cycle_from_electing_an_aedile_to_printed_cards(referee, qtbot, monkeypatch, tmp_path):
    paper = plug_in(monkeypatch, tmp_path / "printer.pdf")
    organiser = Organiser(referee(language="ru"))
    sitting = organiser.page("senate").sitting
    type_in(sitting.offices["aedile"], "Брут", ENTER)
    type_in(sitting.quota, "1")
    click(sitting.enact)
    organiser.next("economy")
    page = organiser.page("map")
    click(page.map, page.map.sign_of("umbria"))
    click(page.province_panel.levy)
    pay_at_till(organiser.window, "Брут")
    assert organiser.table.footer.coins.text() == "Принять 16"
    organiser.pay_the_army()
    organiser.next("romans")
    organiser.march("I", "cisalpina", whole_stack=True)
    organiser.finish(organiser.battle("cisalpina"), "cisalpina", "attacker", 8, survive=["g1"])
    assert organiser.game.provinces["cisalpina"].owner == "rome"
    assert organiser.game.units["g1"].province != "cisalpina"
    assert organiser.session.history.every_lot()
    organiser.next("barbarians")
    organiser.next("senate")
    printing = organiser.page("print")
    qtbot.waitUntil(lambda: button(printing, "printing-print-pack").isEnabled(), timeout=30_000)
    click(button(printing, "printing-print-pack"))
    qtbot.waitUntil(lambda: earlier(paper).exists() and not printing.runner.busy, timeout=60_000)
    assert len(codes_of(earlier(paper).read_bytes())) >= 7
    assert not codes_of(paper.read_bytes())


def test_three_cycles_with_all_that_can_happen(referee):
    organiser = Organiser(referee())
    type_in(organiser.table.operator, "Olga", ENTER)

    # Cycle 1: two battles at once, with a restart in the middle of them.
    organiser.next("economy")
    organiser.pay_the_army()
    organiser.next("romans")
    organiser.march("I", "cisalpina", whole_stack=True)
    organiser.march("VI", "africa")
    press(organiser.window, Qt.Key.Key_F5)
    assert "battle is open" in notices(organiser.window)
    click(organiser.battle("africa").begin)
    before, path = organiser.game, organiser.session.path
    organiser.window.close()
    organiser = Organiser(referee(path=path))
    assert organiser.game == before
    assert set(organiser.page("battles").cards) == {"cisalpina", "africa"}
    assert organiser.finish(organiser.battle("cisalpina"), "cisalpina", "attacker", 8) <= 6
    organiser.finish(organiser.battle("africa"), "africa", "defender", 8, survive=["VI"])
    assert organiser.game.units["VI"].loyalty == -1

    # The barbarians raid Sicily, which the legion left empty.
    organiser.next("barbarians")
    organiser.march("c1", "sicilia")
    page = organiser.page("map")
    click(page.map, page.map.counter_of("c1"))
    click(page.unit_panel.plunder)
    assert (organiser.game.provinces["sicilia"].owner, organiser.game.provinces["sicilia"].level) == ("carthage", 0)

    # Cycle 2: supply gets dearer, and the clerk pays V instead of IV.
    organiser.next("senate")
    treasury = organiser.page("treasury")
    click(treasury.tabs.tabBar(), treasury.tabs.tabBar().tabRect(treasury.tabs.indexOf(treasury.prices)).center())
    type_in(treasury.prices.boxes[Item.SUPPLY], "15")
    click(treasury.prices.apply)
    organiser.next("economy")
    legions = organiser.page("legions")
    click_row(legions.table, "V")
    click(legions.pay)
    pay_at_till(organiser.window, organiser.table.console.name("senator", organiser.game.holders("aedile")[0]))
    mistake = len(organiser.session.history.entries)
    organiser.next("romans")
    organiser.march("V", "apulia")
    history = organiser.page("history")
    organiser.table.console.jump("entry", str(mistake))
    settle()
    click(history.details.amend)
    panel = history.amendments[mistake]
    units = panel.fields.editors["units"]
    click(units.findChildren(type(panel.confirm))[-1])
    type_in(units, "IV", ENTER)
    click(panel.preview.rows[mistake + 2].drop)
    click(panel.confirm)
    game = organiser.game
    assert organiser.session.history.entries[-1].kind is EntryKind.AMEND
    assert (game.units["IV"].supplied, game.units["V"].supplied, game.units["V"].province) == (True, False, "campania")
    organiser.next("barbarians")

    # Cycle 3: Scipio buys his first legion's love, rebels, and is pardoned.
    organiser.next("senate")
    legions = organiser.page("legions")
    click_row(legions.table, "I")
    for _ in range(4):
        type_in(legions.reason, "a donative")
        click(legions.sway[1])
    organiser.table.banner.secret.reveal()
    click(button(organiser.table.banner, "rebellion"))
    civil_war = organiser.table.show_page("senate").civil_war
    assert "Legions that follow him: I." in civil_war.quote.details.text()
    click(civil_war.rebel)
    assert organiser.game.units["I"].faction != "rome"
    assert "cisalpina" in organiser.game.battles
    click(civil_war.amnesty)
    assert (organiser.game.units["I"].faction, organiser.game.battles) == ("rome", {})
    for phase in ("economy", "romans", "barbarians", "senate"):
        organiser.next(phase)
    assert organiser.game.cycle == 4
    organiser.page("map").map.setFocus()
    press(organiser.window, Qt.Key.Key_Z, CTRL)
    assert organiser.game.cycle == 3
    assert {entry.operator for entry in organiser.session.history.entries} == {"Olga"}
