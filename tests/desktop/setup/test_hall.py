from tests.support.desktop import click
from tests.support.setting_up import paste, press


def shown(table):
    model = table.model()
    columns = [column for column in range(model.columnCount()) if not table.isColumnHidden(column)]
    return [[model.index(row, column).data() for column in columns] for row in range(model.rowCount())]


def test_the_senators_table_has_only_the_columns_that_the_cast_uses(panel):
    panel.show_step("senate")
    press(panel.senate, "setup-senate-import")
    paste(panel.sheets, "Character\tPlayer\tOffice\tPurse\nCato\tPlayer One\taedile\t7\nPompey\t\tconsul\t9\n")
    click(panel.sheets.accept)
    assert shown(panel.senate.senators.table) == [["Cato", "Aedile", "7", "Player One"], ["Pompey", "Consul", "9", ""]]
    assert panel.setup.state.stipends == {}


def test_the_samples_wares_and_stipends_can_be_struck(panel):
    panel.show_step("prices")
    own = panel.prices.own
    assert shown(own.table)[0] == ["Temple", "costs 30; an aedile pays 20"]
    own.table.select(own.table.keys())
    click(own.remove)
    assert (panel.setup.state.wares, panel.setup.state.stipends, own.isVisible()) == ({}, {}, False)
