from itertools import combinations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest

from senate.rome.settings import Item
from tests.support.desktop import button, click, click_row, notices, override, pay_at_till, settle, type_in

SHIFT, LEFT, ENTER = Qt.KeyboardModifier.ShiftModifier, Qt.MouseButton.LeftButton, Qt.Key.Key_Return
ROMANS_TURN = ("next", "supply units=I,II,III,IV,V,VI by=cato", "next")


def drag(widget, start, end):
    QTest.mousePress(widget, LEFT, pos=start.toPoint())
    QTest.mouseMove(widget, end.toPoint())
    QTest.mouseRelease(widget, LEFT, pos=end.toPoint())
    settle()


def test_a_stack_moves_in_two_clicks_and_is_then_put_down(referee):
    page = referee(*ROMANS_TURN).table.show_page("map")
    click(page.map, page.map.counter_of("I"), SHIFT)
    assert page.units == ("I", "II")
    assert {"liguria", "africa"} <= set(page.map.lit)
    assert page._preview("africa")[1].splitlines()[1:] == [
        "Steps: 2 of 3",
        "A battle follows",
        "Take 36",
        "The fare is paid by Scipio",
    ]
    assert "would take" in page._preview("aegyptus")[1]
    click(page.map, page.map.sign_of("liguria"))
    click(page.map, page.map.sign_of("etruria"))
    assert [page.state.units[key].province for key in ("I", "II")] == ["liguria", "liguria"]


def test_no_march_is_previewed_while_one_waits_for_the_file(referee, monkeypatch):
    page = referee(*ROMANS_TURN).table.show_page("map")
    page.select(units=("I",))
    meanwhile = []
    monkeypatch.setattr(page.console, "give", lambda *_: meanwhile.append(page._preview("aegyptus")))
    page.march_to("etruria")
    assert meanwhile == [None]


def test_a_drag_too_far_is_refused_with_an_override_and_a_click_only_looks(referee):
    window = referee(*ROMANS_TURN)
    page = window.table.show_page("map")
    click(page.map, page.map.counter_of("III"))
    click(page.map, page.map.sign_of("belgica"))
    assert (page.province, page.units, notices(window)) == ("belgica", (), "")
    drag(page.map, page.map.counter_of("III"), page.map.sign_of("belgica"))
    assert "steps" in notices(window)
    override(window)
    assert page.state.units["III"].province == "belgica"


def test_a_click_on_an_enemy_counter_attacks_it(referee):
    page = referee(*ROMANS_TURN).table.show_page("map")
    click(page.map, page.map.counter_of("III"))
    click(page.map, page.map.counter_of("g1"))
    assert list(page.state.battles) == ["cisalpina"]


def test_in_crowded_italy_counters_stay_on_their_provinces_and_names_keep_clear(referee):
    musters = [f"muster faction=rome province={key}" for key in ("umbria", "samnium", "apulia", "lucania") * 5]
    chart = referee(*musters, language="ru").table.show_page("map").map
    chart.fit()
    signs = chart._on_screen()
    assert all((at - chart.position_of(sign.province)).manhattanLength() < 22 for sign, at in signs if sign.counters)
    assert {sign.province for sign, _ in signs if not sign.counters} == chart.game.provinces.keys()
    boxes = [
        (s.counters, QRectF(0, 0, s.width - 2, s.height - 4).translated(at - QPointF(s.width, s.height) / 2))
        for s, at in signs
    ]
    assert not [(a, b) for (both, a), (_, b) in combinations(boxes[::-1], 2) if not both and a.intersects(b)]


def test_zoom_keeps_the_point_under_the_pointer(referee):
    chart = referee().table.show_page("map").map
    rome = chart.position_of("roma")
    chart.zoom_by(3, rome)
    assert (chart.position_of("roma") - rome).manhattanLength() < 1
    drag(chart, QPointF(20, 20), QPointF(70, 20))
    assert round((chart.position_of("roma") - rome).x()) == 50


def test_the_inspector_shows_the_list_price_and_the_aediles(referee):
    page = referee("next").table.show_page("map")
    click(page.map, page.map.sign_of("samnium"))
    panel = page.province_panel
    assert [panel.builds[what].price.text() for what in ("level", "road")] == ["21 / 14", "9 / 6"]
    click(panel.builds["road"])
    pay_at_till(page.window(), "Brutus")
    assert page.state.balances["brutus"] == 6
    click(page.overlays["building"])
    assert [icon for icon, _ in page.map.overlay.badges["samnium"]] == ["shield-plus"]


def test_paying_the_whole_army_takes_a_click_a_name_and_one_entry(referee):
    table = referee("next").table
    click(button(table.banner, "unpaid"))
    pay_at_till(table.window(), "Cato")
    assert table.footer.coins.text() == "Take 48"
    assert all(legion.supplied for legion in table.console.state.legions.values())
    assert len(table.console.session.history.entries) == 2
    assert not table.banner.chips


def test_leaving_a_phase_warns_of_what_was_forgotten(referee):
    window = referee("approve legions=2", "next")
    click(window.table.header.next)
    assert "6 legions unpaid" in notices(window)
    assert "2 legions approved, not raised" in notices(window)
    assert window.table.console.state.phase == "economy"
    click(button(window, "header-next-anyway"))
    assert window.table.console.state.phase == "romans"


def test_coins_are_ticked_off_when_handed_out(referee):
    table = referee(*ROMANS_TURN, "move units=III path=liguria").table
    assert button(table.banner, "coins").text() == "Hand out 10: Scipio"
    click(button(table.banner, "coins"))
    assert not table.banner.chips
    table.console.jump("owed")
    box = table.show_page("treasury").cash_box
    click_row(box.payouts.table, box.payouts.table.keys()[0])
    assert [chip.objectName() for chip in table.banner.chips] == ["coins"]


def test_the_bars_keep_a_lot_quiet_until_it_has_come_to_rest(referee):
    result = "result province=cisalpina winner=attacker attacker_left=8 defender_left=0"
    table = referee(*ROMANS_TURN, "move units=I,II path=etruria,cisalpina", result).table
    page = table.show_page("battles")
    settle()
    lots = page.cards["cisalpina"].lots
    click(lots.draw)
    assert table.console.session.history.every_lot()
    assert "Lot for" not in table.footer.story.text()
    click(lots)
    assert "Lot for" in table.footer.story.text()


def test_a_sitting_is_one_entry_and_outlives_other_changes(referee):
    table = referee().table
    sitting, session = table.show_page("senate").sitting, table.console.session
    settle()
    type_in(sitting.offices["consul"], "Sulla", ENTER)
    type_in(sitting.quota, "2")
    session.commit(session.parse("appoint senator=brutus office=aedile"))
    click_row(sitting.legions, "IV")
    click_row(sitting.legions, "VI", SHIFT)
    type_in(sitting.commander, "Sulla", ENTER)
    click(sitting.enact)
    game = session.state
    assert (len(session.history.entries), game.quota) == (2, 2)
    assert [key for key, unit in game.units.items() if unit.commander == "sulla"] == ["IV", "V", "VI"]
    assert game.holds_office("brutus", "aedile")
    assert not sitting.enact.isEnabled()


def test_loyalty_is_sorted_as_numbers_and_keeps_its_history(referee):
    page = referee("loyalty unit=II change=10 reason=gold", "loyalty unit=V change=-4 reason=mud").table.show_page(
        "legions"
    )
    settle()
    page.table.horizontalHeader().setSortIndicator(5, Qt.SortOrder.AscendingOrder)
    click_row(page.table, "V")
    click(page.sway[1])
    assert page.table.keys() == ["V", "I", "III", "IV", "VI", "II"]
    assert page.table.selected() == ["V"]
    assert [page.history.model().index(line, 3).data() for line in range(2)] == ["+1, to −3", "−4, to −4"]


def test_the_books_add_up(referee):
    orders = ("build what=road province=samnium by=cato", "build what=fort province=apulia by=cato for=brutus")
    page = referee("next", *orders).table.show_page("treasury")

    def first_row(tab, table):
        page.tabs.setCurrentWidget(tab)
        settle()
        return [table.model().index(0, column).data() for column in range(table.model().columnCount())]

    assert first_row(page.accounts, page.accounts.statement)[-2:] == ["−6", "194"]
    assert first_row(page.aediles, page.aediles.totals) == ["Cato", "6", "0", "21", "27", "3"]
    assert first_row(page.cash_box, page.cash_box.cycles) == ["1", "0", "27", "0", "27"]
    assert first_row(page.production, page.production.table)[-1] == "produces"


def test_prices_and_rulings_change_in_mid_game(referee):
    table = referee().table
    treasury = table.show_page("treasury")
    treasury.tabs.setCurrentWidget(treasury.prices)
    type_in(treasury.prices.boxes[Item.ROAD], "10")
    type_in(treasury.prices.boxes[Item.FORT], "30")
    click(treasury.prices.apply)
    rulings = table.show_page("settings").rulings
    type_in(rulings.editor.editors["fort_checkers"], "13")
    assert "Extra checkers for a fort must be from 0 to 12" in rulings.quote.details.text()
    type_in(rulings.editor.editors["fort_checkers"], "2")
    click(rulings.apply)
    game = table.console.state
    assert (game.prices[Item.ROAD], game.prices[Item.FORT], game.rulings.fort_checkers) == (10, 30, 2)
    click(table.footer.undo)
    assert rulings.editor.value().fort_checkers == 0
