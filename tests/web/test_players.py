import gzip
import json
import re

import pytest
from msgspec.structs import replace

from senate.desk.questions import SLOTS, Topic
from senate.kernel.atlas import Picture
from senate.outside_undo import clock
from senate.outside_undo.print_settings import PrintSettings, save_print_settings
from senate.outside_undo.publicity import publish_loyalty
from senate.printing.tokens import card_token
from senate.session import Session
from senate.web.app import create_app
from senate.web.bulletin_cache import BulletinCache
from senate.web.rendering import FOLDER
from tests.support.desk_game import play
from tests.support.phrasings import PHRASINGS

SECRETS = (
    'loyalty unit=III change=-7351 reason="canary grudge"',
    'loyalty unit=I change=6173 reason="canary gift"',
    'note text="canary plot"',
    'transfer from=state to=sulla amount=918273 reason="canary bribe" override="canary loan"',
    'set_balance account=cato amount=-564738 reason="canary debt"',
)
PRYING = ("loyalty III", "can III reach Liguria", "plunder III", "plan III roma", "III", "road apulia cato", "cato")


def test_the_page_has_prices_map_phase_and_news_in_the_phones_language(client):
    page = client.get("/", headers={"Accept-Language": "ru-RU,ru;q=0.9"}).text
    assert "<td>Дорога</td><td>9</td><td>6</td>" in page
    assert all(text in page for text in ("Экономика", "Цизальпина", "Сенат утверждает сбор 2 легионов"))
    assert "Economy" in client.get("/?lang=en", headers={"Accept-Language": "ru"}).text


def test_everything_that_a_page_loads_is_local(client, staff):
    for page in ("/", staff):
        for address in re.findall(r'(?:src|href)="([^"#?][^"]*)"', client.get(page).text):
            with client.get(address) as asset:
                assert address.startswith("/static/") and asset.status_code == 200
    assert not any(re.search("https?://", file.read_text("utf-8")) for file in FOLDER.glob("static/*.*s"))


def test_a_refresh_brings_only_what_changed_and_the_clock(client, session):
    have = ".".join(part["digest"] for part in client.get("/live").json["parts"].values())
    assert client.get(f"/live?have={have}").json["parts"] == {}
    play(session, "price item=road amount=11")
    clock.set_running(session, True)
    update = client.get(f"/live?have={have}").json
    assert set(update["parts"]) == {"prices", "news"}
    assert update["clock"]["running"] and 0 < update["clock"]["left"] <= 600


@pytest.mark.parametrize(
    "line",
    [
        "set_unit unit=II province=umbria",
        "set_unit unit=II province=germania",
        "build what=road province=apulia by=cato",
    ],
)
def test_a_map_that_was_kept_is_redrawn_when_the_board_changes(client, session, line):
    before = client.get("/live?lang=en").json["parts"]
    play(session, line)
    fresh = create_app(session, BulletinCache(session), "en").test_client().get("/live").json["parts"]
    assert client.get("/live?lang=en").json["parts"] == fresh
    assert fresh["map"] != before["map"]


def test_a_large_page_is_compressed(client):
    assert gzip.decompress(client.get("/", headers={"Accept-Encoding": "gzip"}).data) == client.get("/").data


def test_a_maps_background_picture_is_served(session, tmp_path):
    picture = Picture(b'<svg xmlns="http://www.w3.org/2000/svg"/>', "svg", (1600, 900))
    game = replace(session.state, atlas=replace(session.state.atlas, picture=picture))
    with Session.create(tmp_path / "pictured.senate", "rome", game) as pictured:
        client = create_app(pictured, BulletinCache(pictured), "en").test_client()
        response = client.get(re.search('<image href="([^"]+)"', client.get("/").text)[1])
    assert (response.mimetype, response.data) == ("image/svg+xml", picture.data)


def test_a_card_opens_its_legions_live_page(client, session):
    card = f"/c/{card_token(session, 'III')}"
    assert "Legion III is not paid" in client.get(card).text
    play(session, "supply units=III by=sulla")
    assert "by Sulla" in client.get(f"{card}/live").json["parts"]["legion"]["html"]
    assert client.get(f"{card}/ask?q=is my legion paid").json["reply"]["question"]["units"] == ["III"]
    play(session, "disband units=III")
    assert "disbanded" in client.get(card).text
    assert client.get(f"{card}/ask?q=is my legion paid").status_code == 200
    assert client.get("/c/12345").status_code == 404
    assert "Unit g1" in client.get(f"/c/{card_token(session, 'g1')}").text


def test_what_organisers_type_stays_text(client, session, staff):
    play(session, 'set_province province=roma name="<script>alert(1)</script>"', "rename senator=cato name='\"><img>'")
    for text in (client.get("/").text, client.get(staff).text, client.get("/ask?q=road roma cato <b>").json["html"]):
        assert "<script>alert" not in text and "<img>" not in text and "&lt;script&gt;" in text


def everything_public(app, client, cards, now):
    """Each route outside the links', found in the app itself so that a new one can't be forgotten."""
    named = {"item": "supply", "units": ["III", "I"], "province": "liguria", "senator": "cato", "account": "sulla"}
    picks = [{"topic": topic, **{slot: named.get(slot) for slot in SLOTS[topic]}} for topic in Topic]
    picks += [{**pick, "units": ["III"]} for pick in picks] + [{"topic": topic} for topic in Topic]
    questions = [{"q": text} for text in (*PRYING, *(text for _, text, *_ in PHRASINGS[::3]))]
    questions += [{"pick": json.dumps(pick)} for pick in picks]
    seen = {}
    for rule in app.url_map.iter_rules():
        if rule.endpoint in ("static", "receipts.receipt") or rule.endpoint.startswith(("staff.", "till.", "battles.")):
            continue
        assert rule.methods <= {"GET", "HEAD", "OPTIONS"}
        for path in {rule.rule.replace("<token>", card).replace("<code>", "none") for card in cards}:
            for number, query in enumerate(questions if path.endswith("/ask") else [{}, {}]):
                now[0] += 1
                response = client.get(path, query_string={**query, "lang": ("en", "ru")[number % 2]})
                assert response.status_code == (404 if path == "/picture" else 200), (path, query)
                seen[path, number] = f"{response.headers}{response.text}"
    return seen


@pytest.mark.parametrize("phase", ["economy", "romans"])
def test_no_secret_shows_on_any_public_route_or_changes_a_byte_of_it(app, client, session, staff, now, phase):
    play(session, "supply units=III by=cato", "ruling name=enforce_funds value=yes", f"set_game phase={phase} quota=1")
    save_print_settings(session, PrintSettings(mark_loyalty=True))
    cards = [card_token(session, "III")]
    before = everything_public(app, client, cards, now)
    play(session, *SECRETS)
    assert "7351" in client.get(f"{staff}ask?q=can III reach Liguria").text.replace(",", "")
    assert everything_public(app, client, cards, now) == before
    session.commit(session.parse('build what=fort province=umbria by=cato override="canary favour"'), "canary clerk")
    after = re.sub(r"(?<=\d)[,\xa0](?=\d)", "", "".join(everything_public(app, client, cards, now).values()))
    assert not [secret for secret in ("canary", "918273", "564738", staff[3:-1], "(-7351", " -7351") if secret in after]


def test_loyalty_shows_on_the_legions_page_only_while_it_is_published(client, session):
    play(session, SECRETS[1])
    publish_loyalty(session, True)
    assert "+6173" in client.get(f"/c/{card_token(session, 'I')}").text
    publish_loyalty(session, False)
    for path in (f"/c/{card_token(session, 'I')}", f"/c/{card_token(session, 'I')}/live", "/ask?q=loyalty I"):
        assert "6173" not in client.get(path).text


def test_a_fault_tells_players_nothing_of_its_cause(client, monkeypatch, private_home):
    def broken(*_, **__):
        raise RuntimeError("canary")

    monkeypatch.setattr("senate.web.pages.ask", broken)
    response = client.get("/ask?q=road")
    assert response.status_code == 500 and "canary" not in response.text
    assert "canary" in (private_home / "errors.log").read_text("utf-8")


@pytest.mark.parametrize(
    "pick", ["{", "[]", '{"topic": "x"}', '{"topic": "paid", "units": ["XX"]}', '{"topic": "checkers", "counts": [0]}']
)
def test_a_senseless_question_gets_a_message(client, pick):
    response = client.get("/ask", query_string={"pick": pick})
    assert response.status_code == 400 and response.json["message"]
