"""What the till's and the referees' links may do and see."""

import json
from itertools import count

import pytest

from senate.desk.questions import Topic
from senate.outside_undo import referrals
from senate.views.battle_links import battle_code
from senate.web import staff_link
from senate.web.staff_link import PATHS, link_path
from tests.support.desk_game import play
from tests.support.pdfs import text_of

ROAD = {"ware": "road", "province": "apulia"}
VOYAGE = {"ware": "voyage", "units": ["VI"], "path": ["africa"]}
SECRETS = (
    *(f'loyalty unit={unit} change=-737 reason="SECRET reason"' for unit in ("I", "VI")),
    'describe senators=cato,sulla player="SECRET name" notes="SECRET notes" brief="SECRET brief"',
    'note text="SECRET note"',
    "transfer from=bank to=brutus amount=424242 reason=SECRET",
    "transfer from=brutus to=marius amount=131313 reason=SECRET",
    'build what=fort province=lucania by=sulla override="SECRET excuse"',
)
ATTACK = ('set_unit unit=I province=cisalpina override="SECRET excuse"',)
_keys = count()


def basket(*lines, payer="cato", **more):
    return {"payer": payer, "lines": lines, "key": f"k{next(_keys)}", "version": 1, **more}


def sale(*lines, quoted=6, **more):
    return {"basket": basket(*lines), "clerk": "Anna", "quoted": quoted, **more}


def call(session, act, **more):
    code = battle_code(session.state.battles["cisalpina"].key)
    as_of = len(session.history.entries)
    return {"battle": code, "as_of": as_of, "step": f"s{next(_keys)}", "clerk": "Anna", "act": act, **more}


def routes_of(app, blueprint, method):
    rules = (rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith(f"{blueprint}."))
    return {rule.rule.partition("<token>/")[2] for rule in rules if method in rule.methods}


@pytest.fixture
def till(session):
    return link_path(session, "till")


def test_every_writing_route_is_tried_with_every_link(app, client, session):
    play(session, *ATTACK)
    writing = {post: routes_of(app, post or "staff", "POST") for post in PATHS}
    assert writing["till"] == writing[""] | {"refer", "take-back", "transfer", "tick"}
    assert writing["battles"] == {"call", "refer", "take-back"}
    tokens, entries = {post: staff_link.staff_token(session, post) for post in PATHS}, len(session.history.entries)
    organisers_entry = {"entry": entries, "clerk": ""}
    for route in set().union(*writing.values()):
        for post, path in PATHS.items():
            for whose, token in tokens.items():
                theirs = call(session, "begin") if post == "battles" else sale(ROAD)
                others = sale(ROAD) if post == "battles" else call(session, "begin")
                for body in (organisers_entry, others) if whose == post else (theirs,):
                    status = client.post(f"{path}{token}/{route}", json=body).status_code
                    allowed = (404,) if route not in writing[post] else (403,) if whose != post else (400, 409)
                    assert status in allowed or route == "unpark", (post, whose, route)
    assert len(session.history.entries) == entries and not referrals.waiting(session)


@pytest.mark.parametrize(
    ("body", "why"),
    [(sale(ROAD, override="why not"), "Only the organiser may override"), (sale(VOYAGE), "is not a job of the post")],
)
def test_the_till_neither_overrides_nor_marches(client, session, till, body, why):
    entries, reply = len(session.history.entries), client.post(f"{till}sell", json=body).json
    assert (reply["outcome"], reply["overridable"], len(session.history.entries)) == ("refused", False, entries)
    assert why in reply["message"]


def test_a_sale_names_the_post_and_only_its_own_clerk_takes_it_back_once(client, session, till):
    entry = client.post(f"{till}sell", json=sale(ROAD)).json["entry"]
    assert session.history.entry(entry).post == "till"
    assert client.post(f"{till}take-back", json={"entry": entry, "clerk": "Boris"}).status_code == 409
    first, again = (client.post(f"{till}take-back", json={"entry": entry, "clerk": "Anna"}).json for _ in range(2))
    assert first == again and first["entries"] == [len(session.history.entries)] and " 6" in first["message"]
    assert not session.state.provinces["apulia"].road


def test_a_refused_basket_reaches_the_organiser_once_even_if_the_request_comes_again_later(client, session, till):
    play(session, "next")
    body = {"basket": basket(ROAD), "clerk": "Anna", "note": "was in the queue"}
    assert client.post(f"{till}refer", json=body).json["basket"]["lines"] == []
    ((key, referral),) = referrals.waiting(session).items()
    assert (referral.post, referral.operator, referral.note) == ("till", "Anna", "was in the queue")
    referrals.grant(session, key, "agreed")
    assert client.post(f"{till}refer", json=body).json["outcome"] == "referred"
    assert session.state.provinces["apulia"].road and not referrals.waiting(session)


@pytest.mark.parametrize("post", PATHS)
def test_a_link_is_revoked_on_its_own(client, session, post):
    links = {each: link_path(session, each) for each in PATHS}
    staff_link.revoke(session, post)
    assert [each for each, path in links.items() if client.get(f"{path}live").json.get("revoked")] == [post]


def test_no_route_of_either_post_tells_a_secret(app, client, session, till, now):
    play(session, *SECRETS)
    battles, read, visited = link_path(session, "battles"), [], {"till": set(), "battles": set()}

    def visit(link, route, body=None, **query):
        for language in ("en", "ru"):
            now[0] += 1
            method, query_string = "POST" if body else "GET", {**query, "lang": language}
            response = client.open(f"{link}{route}", method=method, json=body, query_string=query_string)
            assert response.status_code < 500
            is_pdf = response.mimetype == "application/pdf"
            read.append(text_of(response.data) if is_pdf else response.text.replace(link, ""))
        visited.get(link.split("/")[1], set()).add("receipt/<int:entry>" if "receipt" in route else route)
        return response.json

    for link in (till, battles):
        visit(link, "")
        visit(link, "live")
        for topic in Topic:
            visit(link, "ask", pick=json.dumps({"topic": topic}))
            visit(link, "ask", pick=json.dumps({"topic": topic, "units": ["I"], "senator": "brutus"}))
        for question in ("loyalty I", "balance brutus", "can VI reach africa"):
            visit(link, "ask", q=question)
    for typed in ("", "supply", "VI africa"):
        visit(till, "wares", q=typed)
    for lines in ([VOYAGE], [{"ware": "supply", "units": ["VI"]}], [ROAD]):
        held = basket(*lines)
        visit(till, "basket", {"basket": {**held, "account": "brutus"}, "clerk": "Anna"})
        body = {"basket": held, "clerk": "Anna", "quoted": visit(till, "basket", {"basket": held})["total"]}
        sold = visit(till, "sell", body)
        visit(till, "withdraw", body)
    visit(sold["receipt"], "")
    for entry in range(len(session.history.entries) + 2):
        visit(till, f"receipt/{entry}")
    visit(till, "take-back", {"entry": sold["entry"], "clerk": "Anna"})
    visit(till, "refer", {"basket": basket(VOYAGE), "clerk": "Anna"})
    visit(till, "unpark", {"key": "none"})
    play(session, "grant amount=3 senators=cato reason=SECRET")
    visit(till, "cash")
    visit(till, "tick", {"key": "none", "amount": 3, "step": "t"})
    visit(till, "transfer", {"source": "brutus", "target": "marius", "amount": 1, "clerk": "Anna", "step": "p"})

    play(session, *ATTACK)
    late = call(session, "begin")
    play(session, 'set_checkers province=cisalpina attacker_pieces=4 defender_pieces=8 override="SECRET excuse"')
    assert visit(battles, "call", late)["outcome"] == visit(battles, "refer", late)["outcome"] == "overtaken"
    result = {"winner": "defender", "attacker_left": 4, "defender_left": 4}
    for act, more in (
        ("result", {"result": result}),
        ("lot", {"units": ["g2"]}),
        ("retreat", {"units": ["I"], "to": "etruria"}),
    ):
        for code in ("", late["battle"]):
            visit(battles, "battle", battle=code, clerk="Anna", draft=json.dumps(result))
        visit(f"/b/{late['battle']}", "")
        entered = visit(battles, "call", call(session, act, **more))
        assert entered["outcome"] == "entered"
    visit(battles, "battle", battle=late["battle"], clerk="Anna")
    visit(battles, "take-back", {"entry": entered["entries"][0], "clerk": "Anna"})

    for post, routes in visited.items():
        assert routes == routes_of(app, post, "GET") | routes_of(app, post, "POST")
    figures = [session.state.balances["brutus"], session.state.balances["marius"], 424242, 131313]
    loyalties = [
        f"{sign}{-session.state.units[unit].loyalty + step}"
        for unit in ("I", "VI")
        for sign in "-−"
        for step in (-1, 0, 1)
    ]
    for secret in ("SECRET", "disloyal", staff_link.staff_token(session), *map(str, figures), *loyalties):
        assert [text for text in read if secret in text] == [], secret
