"""The cash box says which way the coins are owed."""

from senate.desktop.rome.treasury.cash_box import CashBox
from tests.support.desktop import settle


def test_what_is_to_be_handed_out_and_collected_is_summed_apart(referee):
    window = referee("next", "build what=fort province=umbria by=sulla", "build what=road province=apulia by=sulla")
    console = window.table.console
    session = console.session
    session.amend(session.preview_amendment(2, None))
    session.amend(session.preview_amendment(3, session.parse("build what=level province=apulia by=sulla")))
    box = CashBox(console)
    box.refresh()
    settle()
    assert box.unsettled.text() == "Still to hand out: 21. Still to collect: 12."
