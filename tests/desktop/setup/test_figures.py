"""What the set-up screens show is what the game starts with."""

from senate.rome.prices import aedile_price
from senate.rome.state import STATE
from tests.support.desktop import click
from tests.support.setting_up import paste, press, wait_until


def shown(table):
    model = table.model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def test_the_figures_on_each_step_are_those_of_the_opening(window, panel):
    panel.show_step("senate")
    press(panel.senate, "setup-senate-import")
    paste(panel.sheets, "Senator\tOffices\tCoins\nЯков\tconsul\t12\nЁж\tconsul\t-3\nАвл\taedile\t40\nЖук\t\t7\n")
    previewed = {row[1]: int(row[3]) for row in shown(panel.sheets.preview.tables[0][1])}
    click(panel.sheets.accept)
    senators, legions = panel.senate.senators, panel.senate.legions
    senators.treasury.setValue(64)
    listed = {row[0]: int(row[2].replace("−", "-")) for row in shown(senators.table)}
    camps = [tuple(row[:3]) for row in shown(legions.table)]
    assert list(legions.commander.options.values()) == ["Яков", "Ёж", "Авл", "Жук"]
    panel.show_step("prices")
    next(iter(panel.prices.boxes.values())).setValue(99)
    prices = {item: (box.value(), int(panel.prices._aedile[item].text())) for item, box in panel.prices.boxes.items()}
    click(panel.start)
    wait_until(lambda: window.table is not None)

    game = window.table.console.session.history.opening
    assert previewed == listed == {man.name.text: game.balances[key] for key, man in game.senators.items()}
    assert game.balances[STATE] == 64
    assert camps == [
        (f"{unit.name.text} ({key})", game.province_name(unit.province).text, game.senators[unit.commander].name.text)
        for key, unit in game.legions.items()
    ]
    assert prices == {item: (price, aedile_price(game, item)) for item, price in game.prices.items()}


def test_a_senator_that_the_search_hides_is_not_removed(panel):
    panel.show_step("senate")
    senators, before = panel.senate.senators, panel.setup.state.senators
    senators.table.select(senators.table.keys()[:1])
    senators.finder.setText("no such man")
    senators._remove()
    assert not shown(senators.table) and panel.setup.state.senators == before
