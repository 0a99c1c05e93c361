"""Transfers and the pay-out list on the till post's phone."""

import pytest

from senate.reports.rome.debts import debts
from senate.web.staff_link import link_path
from tests.support.desk_game import play

GRANT = "grant amount=9 senators=cato,sulla reason=SECRET"


@pytest.fixture
def post(client, session):
    return lambda route, **body: client.post(link_path(session, "till") + route, json=body)


def test_a_transfer_is_made_once_and_a_refusal_is_final_and_tells_no_balance(post, session):
    play(session, "ruling name=enforce_funds value=yes", "set_balance account=cato amount=7531")
    passing = {"source": "cato", "target": "sulla", "clerk": "Anna"}
    first, again = (post("transfer", **passing, amount=31, step="a") for _ in range(2))
    entry = session.history.entries[-1]
    assert first.json == again.json and f"31, Cato → Sulla. Entry {entry.number}." in first.json["message"]
    assert (session.state.balances["cato"], entry.post, entry.operator) == (7500, "till", "Anna")
    refused = post("transfer", **passing, amount=8000, step="b")
    assert refused.status_code == 409 and "500" not in refused.json["message"]
    play(session, "set_balance account=cato amount=9000")
    assert post("transfer", **passing, amount=8000, step="b").status_code == 409
    assert post("transfer", **passing | {"clerk": " "}, amount=1, step="c").status_code == 400
    assert session.state.balances["cato"] == 9000


def test_a_row_is_ticked_by_one_desk_and_a_late_copy_does_not_tick_it_again(post, session):
    play(session, GRANT)
    owed = debts(session)
    row = {"key": owed[-1].key, "amount": 9}
    assert post("tick", **row | {"amount": 8}, step="stale").status_code == 409
    ticked = post("tick", **row, step="a")
    assert debts(session) == owed[:-1] and "SECRET" not in ticked.text
    assert post("tick", **row, step="other").status_code == 409
    post("tick", **row, step="b", done=False)
    post("tick", **row, step="a")
    assert debts(session) == owed


def test_a_volunteer_transfers_and_pays_out_across_a_dropped_link(hire, session):
    play(session, GRANT)
    anna, before = hire("Anna", post="till"), session.state.balances
    phone = anna.phone
    phone.driver.execute_script("for (const each of document.querySelectorAll('#cash details')) each.open = true")
    phone.sees("#payouts", "Sulla")
    phone.driver.execute_script("byId('transfer').source.value = 'cato'; byId('transfer').target.value = 'sulla'")
    anna.link.offline = True
    phone.type("#sum", "4\n")
    phone.sees("#cash-outcome", "answer")
    anna.link.calm()
    phone.sees("#cash-outcome", "Transferred: 4")
    assert session.state.balances["sulla"] == before["sulla"] + 4 and not phone.value("#sum")
    phone.until(lambda: anna.look("[data-tick$=sulla]")["pressed"])
    phone.sees("#cash-outcome", "9: Sulla")
    assert "sulla" not in {debt.account for debt in debts(session)} and "Sulla" not in phone.text("#payouts")
    assert anna.look("#untick")["pressed"]
    phone.sees("#payouts", "Sulla")
