from itertools import count

import pytest

from senate.staff.shelf import parked
from senate.web import limits, staff_link
from senate.web.app import create_app
from senate.web.bulletin_cache import BulletinCache
from tests.support.desk_game import play
from tests.support.pdfs import text_of

ROAD = {"ware": "road", "province": "apulia"}
BASKET = {"payer": "cato", "lines": [ROAD], "key": "one"}
SALE = {"basket": BASKET, "clerk": "Анна", "quoted": 6}


def has_road(session):
    return session.state.provinces["apulia"].road


def test_a_quote_changes_nothing_and_a_sale_is_logged_under_the_clerk(client, staff, session):
    sale = client.get(f"{staff}ask?q=road apulia cato").json["reply"]["sale"]
    quote = client.post(f"{staff}basket", json={"basket": {}, "add": sale}).json
    assert (quote["total"], quote["take"], has_road(session)) == (6, "Take 6", False)
    sold = client.post(f"{staff}sell", json={**SALE, "basket": quote["basket"]}).json
    assert (sold["outcome"], sold["basket"]["lines"], has_road(session)) == ("sold", [], True)
    assert session.history.entry(sold["entry"]).operator == "Анна"
    assert "Apulia" in text_of(client.get(f"{staff}receipt/{sold['entry']}").data)


def test_a_retry_charges_once(client, staff, session):
    first, second = (client.post(f"{staff}sell", json=SALE).json for _ in range(2))
    assert first["entry"] == second["entry"] == len(session.history.entries)
    assert "wasn't charged again" in second["message"]


def test_a_moved_price_asks_again(client, staff, session):
    play(session, "price item=road amount=12")
    response = client.post(f"{staff}sell", json=SALE)
    assert (response.status_code, response.json["outcome"], response.json["total"]) == (409, "moved", 8)
    assert not has_road(session)
    assert client.post(f"{staff}sell", json={**SALE, "quoted": 8}).json["taken"] == 8


def test_a_refusal_can_be_overridden_with_a_reason(client, staff, session):
    play(session, "next")
    refused = client.post(f"{staff}sell", json=SALE).json
    assert refused["outcome"] == "refused"
    sold = client.post(f"{staff}sell", json={**SALE, "override": "was in the queue", "grounds": refused["grounds"]})
    assert session.history.entry(sold.json["entry"]).acts[0].order.override == "was in the queue"


def test_baskets_are_parked_and_resumed_and_another_payer_gets_a_new_one(client, staff, session):
    other = {"payer": "sulla", "lines": [{"ware": "fort", "province": "lucania"}]}
    served = client.post(f"{staff}basket", json={"basket": BASKET, "add": other}).json
    assert served["total"] == 21 and "Cato: Road, Apulia" in served["parts"]["parked"]
    resumed = client.post(f"{staff}basket", json={"basket": served["basket"], "resume": "one"}).json
    client.post(f"{staff}unpark", json={"key": "one"})
    assert resumed["total"] == 6
    assert [waiting.basket.payer for waiting in parked(session)] == ["sulla"]
    assert "Another clerk" in client.post(f"{staff}basket", json={"basket": {}, "resume": "one"}).json["message"]


def test_every_staff_route_needs_the_link_and_a_revoked_one_is_dead(app, client, staff, session):
    staff_link.revoke(session)
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("staff.")]
    assert len(rules) >= 8
    for rule in rules:
        for token in (staff[3:-1], "x", "ы"):
            path = rule.rule.replace("<token>", token).replace("<int:entry>", "2")
            assert client.open(path, method="POST" if "POST" in rule.methods else "GET", json=SALE).status_code == 403
    assert not has_road(session)
    assert client.get(f"/s/{staff_link.staff_token(session)}/").status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Host": "other.example", "Origin": "http://other.example"}, 421),
    ],
)
def test_another_site_cannot_make_a_sale(client, staff, session, headers, status):
    response = client.post(f"{staff}sell", json=SALE, headers=headers)
    assert (response.status_code, has_road(session)) == (status, False)
    assert "Access-Control-Allow-Origin" not in response.headers


def test_a_browser_is_told_of_a_dead_link_on_a_page(client):
    accept = "text/html,application/xml;q=0.9,image/webp,*/*;q=0.8,application/signed-exchange;v=b3;q=0.7"
    response = client.get("/s/old/", headers={"Accept": accept})
    assert response.mimetype == "text/html" and "Ask the organiser for the new one" in response.text


def test_a_form_or_a_link_cannot_make_a_sale(client, staff):
    assert client.post(f"{staff}sell", data='{"basket": {}}', content_type="text/plain").status_code == 415
    assert client.get(f"{staff}sell").status_code == 405
    assert "frame-ancestors 'none'" in client.get(staff).headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "change",
    [
        {"clerk": " "},
        {"clerk": "a" * 61},
        {"quoted": "6"},
        {"quoted": None},
        {"basket": {**BASKET, "payer": "nobody"}},
        {"basket": {**BASKET, "lines": []}},
        {"basket": {**BASKET, "lines": [{"ware": "transfer"}]}},
        {"basket": {**BASKET, "lines": [{"ware": "voyage"}]}},
        {"basket": {**BASKET, "lines": [ROAD] * 101}},
    ],
)
def test_a_senseless_sale_gets_a_message(client, staff, session, change):
    response = client.post(f"{staff}sell", json={**SALE, **change})
    assert (response.status_code, has_road(session)) == (400, False)
    assert response.json["message"]


def test_a_request_that_is_too_large_is_told_so(client, staff):
    response = client.post(f"{staff}sell", json={**SALE, "padding": "x" * limits.LARGEST_BODY})
    assert (response.status_code, response.json["message"]) == (413, "That request is too large.")


def test_too_many_questions_are_slowed_but_not_other_phones_or_the_till(client, staff, now):
    assert all(client.get("/ask?q=quota").status_code == 200 for _ in range(limits.ASKING.burst))
    refused = client.get("/ask?q=quota")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
    assert client.get("/live").status_code == client.post(f"{staff}sell", json=SALE).status_code == 200
    assert client.get("/ask?q=quota", environ_base={"REMOTE_ADDR": "127.0.0.2"}).status_code == 200
    now[0] += 1
    assert client.get("/ask?q=quota").status_code == 200


def test_a_question_that_takes_long_counts_as_several(session):
    limiter = limits.Limiter(lambda: 0, effort=count().__next__)
    client = create_app(session, BulletinCache(session), "en", limiter=limiter).test_client()
    assert [client.get("/ask?q=quota").status_code for _ in range(3)] == [200, 200, 429]


def test_two_hundred_phones_behind_one_address_stay_within_the_rate(now):
    limiter = limits.Limiter(lambda: now[0])
    for _ in range(30):
        assert all(limiter.admits("127.0.0.1", rate) for rate in (limits.LOOKING, limits.ASKING) * 200)
        now[0] += 2


@pytest.mark.parametrize("route", ["sell", "withdraw"])
def test_a_sale_that_was_said_to_charge_nothing_never_does(client, staff, session, route):
    basket = client.post(f"{staff}basket", json={"basket": {}, "typed": "road apulia cato"}).json["basket"]
    sale = {**SALE, "basket": basket, "accepted": []}
    play(session, "build what=road province=apulia by=sulla")
    answer = client.post(f"{staff}{route}", json=sale).json
    session.undo()
    assert (client.post(f"{staff}sell", json=sale).json["outcome"], has_road(session)) == ("withdrawn", False)
    assert client.post(f"{staff}sell", json={**sale, "basket": answer["basket"]}).json["outcome"] == "sold"


def test_a_program_that_sends_only_a_total_is_asked_only_about_that_and_the_phase(client, staff, session):
    basket = client.post(f"{staff}basket", json={"basket": BASKET}).json["basket"]
    play(session, "price item=road amount=12", "set_game cycle=3")
    late = client.post(f"{staff}sell", json={**SALE, "basket": basket, "quoted": 8})
    assert (late.json["outcome"], has_road(session)) == ("moved", False)
    session.undo()
    assert client.post(f"{staff}sell", json={**SALE, "basket": basket, "quoted": 8}).json["taken"] == 8


def test_a_receipts_address_opens_that_receipt_and_nothing_else(client, staff, session):
    sold = client.post(f"{staff}sell", json=SALE).json
    address, entry = sold["receipt"], sold["entry"]
    assert staff[3:-1] not in address and "Apulia" in text_of(client.get(address).data)
    for other in (address.replace(f"/{entry}-", f"/{entry - 1}-"), f"/r/{entry}", "/r/ы-ы"):
        assert client.get(other).status_code == 404


def test_the_till_sets_apart_what_the_payer_may_not_see(client, staff, session):
    play(session, "set_balance account=sulla amount=731 reason=gift")
    parts = client.post(f"{staff}basket", json={"basket": {**BASKET, "account": "sulla"}}).json["parts"]
    shown, _, folded = parts["bill"].partition("<details>")
    assert "Sulla" in parts["charged"] and "731" not in parts["charged"] + shown and "731" in folded


def test_a_link_stays_revoked_in_an_older_copy_of_the_game(client, staff, session):
    older = dict(session.records(staff_link.TOPIC, str))
    staff_link.revoke(session)
    session.store(staff_link.TOPIC, older)
    assert client.get(staff).status_code == 403 and staff_link.staff_token(session) not in staff
