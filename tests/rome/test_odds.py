"""The chance that the rulings state is the chance that a unit runs."""

import pytest

from senate.kernel.lots import lot_value
from tests.support.italy import italy, started

VALUE = lot_value("1", "1/romans/gallia/1/I", 100)


@pytest.mark.parametrize(("percent", "is_disbanded"), [(VALUE - 1, False), (VALUE, True)])
def test_a_lot_of_exactly_the_stated_percent_disbands(tmp_path, percent, is_disbanded):
    orders = (
        f"ruling name=disband_percent value={percent}",
        "move units=I,II path=gallia",
        "result province=gallia winner=attacker attacker_left=5 defender_left=4 damaged=I",
        "lot unit=I",
    )
    game = italy("romans", {"I": "etruria", "II": "etruria"}, {"g1": "gallia"})
    with started(tmp_path / "game.senate", game, *orders) as session:
        assert ("I" not in session.state.units) == is_disbanded
