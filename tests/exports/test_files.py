import io
import json
from collections import Counter
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook
from PIL import Image

from senate.exports.files import export_game
from senate.exports.template import template_bytes
from senate.kernel.atlas import Picture
from senate.kernel.ledger import Payment
from senate.language import LANGUAGES, words_for
from senate.reports.forum.marks import marks_by_cell
from senate.scenario.files import load_scenario
from senate.scenario.sheets.plan import plan_import
from senate.scenario.sheets.sources import read_file
from senate.session import Session
from tests.support.scenarios import position, refusal, said
from tests.support.spreadsheets import plan_of_file

SEED = "a-secret-seed"
FORMULA = '=HYPERLINK("x") <b>&'
EN = words_for("en")
AWKWARD = {
    "phase": "economy",
    "balances": {"cato": 7},
    "senators.brutus": {"name": FORMULA, "offices": ["augur, junior"]},
    "senators.twin": {"name": "Scipio"},
    "provinces.africa.name": "Africa, Libya (south)",
    "provinces.africa.goods": "grain",
}
PLAY = (
    "build what=road province=roma by=cato",
    "transfer from=cato to=brutus amount=3",
    "supply units=I by=cato",
    'loyalty unit=I change=3 reason="a secret speech"',
    "next",
    "move units=I path=etruria,gallia",
    "result province=gallia winner=attacker attacker_left=3 defender_left=0",
    "lot unit=g1",
    "note text==1+1",
)


@pytest.fixture
def session(tmp_path):
    with Session.create(tmp_path / "game.senate", "rome", position(AWKWARD), SEED) as session:
        for line in PLAY:
            assert session.commit(session.parse(line), "Оля").entry, line
        session.undo()
        yield session


def exported(session, name, words=EN, **keywords):
    path = session.path.with_name(name)
    export_game(session, path, words, **keywords)
    return path


def test_the_workbook_holds_the_books_and_the_log_and_no_formula(session):
    book = load_workbook(exported(session, "game.xlsx"))
    shown = [page.title for page in book if page.sheet_state == "visible"]
    assert shown == ["Provinces", "Legions", "Senators", "Prices", "Ledger", "Balances", "Log"]
    assert [row[5] for row in book["Ledger"].values] == ["Amount", 6, 3, 8]
    assert ("Cato", 7, 0, 3, 4) in book["Balances"].values
    assert [row[0] for row in book["Log"].values][1:] == list(range(1, 11))
    assert book["Log"]["G10"].value == "undone"
    assert book["Senators"]["A4"].value == FORMULA
    assert "f" not in {cell.data_type for page in book for row in page.rows for cell in row}


@pytest.mark.parametrize("language", LANGUAGES)
def test_export_then_import_gives_the_same_position(session, language):
    assert load_scenario(exported(session, "now.toml")).state == session.state
    assert plan_import(read_file(exported(session, "now.xlsx", words_for(language)))).accepted() == session.state


def test_what_is_changed_in_an_exported_workbook_comes_back(session):
    path = exported(session, "now.xlsx")
    book = load_workbook(path)
    book["Provinces"]["A2"], book["Provinces"]["C2"] = "Urbs", 5
    book.save(path)
    game = plan_import(read_file(path)).accepted()
    assert (game.province_name("roma").text, game.provinces["roma"].level) == ("Urbs", 5)
    assert game.atlas.places["roma"].shape == session.state.atlas.places["roma"].shape


def test_an_earlier_position_can_be_exported(session):
    assert load_scenario(exported(session, "start.toml", at=0)).state == session.history.opening
    assert load_scenario(exported(session, "then.toml", at=3)).state == session.history.state_at(3)


def test_the_log_has_every_entry_and_never_the_seed(session):
    text = exported(session, "log.JSON").read_text("utf-8")
    log = json.loads(text)
    assert [(entry["entry"], entry["undone"]) for entry in log["entries"]][-2:] == [(9, True), (10, False)]
    assert log["fingerprint"] == session.fingerprint
    assert SEED not in text


def test_the_map_as_svg_names_things_and_tells_no_secret(session):
    drawing = ElementTree.parse(exported(session, "map.svg"))
    texts = {element.text for element in drawing.iterfind(".//{*}text")}
    assert {"Roma", "Africa, Libya (south)", "Gauls · 1", "I"} <= texts
    assert "speech" not in "".join(map(str, texts))


def green(kind):
    if kind == "svg":
        return b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><path d="M0 0H4V2H0z" fill="#0f0"/></svg>'
    data = io.BytesIO()
    Image.new("RGB", (4, 2), "#0f0").save(data, "PNG")
    return data.getvalue()


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_the_map_as_png_lies_over_its_picture(qapp, tmp_path, kind):
    game = position()
    game = replace(game, atlas=replace(game.atlas, picture=Picture(green(kind), kind, (400, 200))))
    with Session.create(tmp_path / "game.senate", "rome", game) as session:
        image = Image.open(exported(session, "map.png"))
    below, rome, gaul = (
        image.getpixel((image.width * x // 10, image.height * y // 10)) for x, y in ((5, 7), (2, 2), (6, 2))
    )
    assert below == (0, 255, 0)
    assert len({below, rome, gaul}) == 3


def test_a_cancelled_export_leaves_the_earlier_file(session):
    def cancel(_):
        raise KeyboardInterrupt

    path = session.path.with_name("game.xlsx")
    path.write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        export_game(session, path, EN, cancel)
    assert path.read_text() == "earlier"


def test_an_unknown_ending_is_refused(session):
    assert "must end in .xlsx, .json, .png, .svg, .toml" in refusal(exported, session, "game.docx")[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_imports_as_it_stands(tmp_path, language):
    plan = plan_of_file(tmp_path, "template.xlsx", template_bytes(words_for(language)))
    game = plan.accepted()
    assert (len(game.provinces), len(game.senators), len(game.legions), len(game.units)) == (5, 4, 6, 7)
    assert [listing.kind for listing in plan.listings] == ["provinces", "senators", "legions", "prices"]
    assert said(note.phrase for note in plan.notes) == []


def test_a_forum_game_is_exported_in_every_form(tmp_path):
    with Session.create(tmp_path / "game.senate", "missiles", load_scenario("world", "missiles").state) as session:
        cell = next(iter(session.state.atlas.places))
        assert session.commit(session.parse(f'found name="=Осирия" colour=red start={cell}')).entry
        assert load_scenario(exported(session, "now.toml")).state == session.state
        assert len(json.loads(exported(session, "log.json").read_bytes())["entries"]) == 1
        assert "=Осирия" in {
            cell for page in load_workbook(exported(session, "a.xlsx")) for row in page.values for cell in row
        }
        assert "=Осирия" in {
            text.text for text in ElementTree.parse(exported(session, "map.svg")).iterfind(".//{*}text")
        }
        *signs, key = ElementTree.parse(exported(session, "map.svg")).iterfind(".//{*}image")
        assert len(signs) == sum(map(len, marks_by_cell(session.state).values())) > 0
        assert float(key.get("x")) > max(float(sign.get("x")) for sign in signs)
        assert Image.open(exported(session, "map.png")).width > 1000


def test_the_workbooks_figures_are_those_of_the_log(session):
    book, game = load_workbook(exported(session, "game.xlsx")), session.state
    paid = [(act.entry, fact) for act in session.history.now.acts() for fact in act.facts if isinstance(fact, Payment)]
    coins = Counter(session.history.opening.balances)
    for _, payment in paid:
        coins.update({payment.source: -payment.amount, payment.target: payment.amount})
    rows = {page.title: list(page.values)[1:] for page in book}
    assert [(row[0], row[5]) for row in rows["Ledger"]] == [(entry, payment.amount) for entry, payment in paid]
    assert {row[3]: row[2] for row in rows["Senators"]} == {key: coins[key] for key in game.senators}
    assert [row[4] for row in rows["Balances"]] == [coins[key] for key in ("state", *game.senators, "bank")]
    assert all(opening + received - spent == left for _, opening, received, spent, left in rows["Balances"])
    assert [row[4] for row in rows["Log"]][:3] == [6, None, 8]
    assert {row[10]: row[2] for row in rows["Provinces"]} == {key: land.level for key, land in game.provinces.items()}
    assert {row[6]: row[4] for row in rows["Legions"]}["I"] == game.units["I"].loyalty
    assert [row[1] for row in rows["Prices"]] == list(game.prices.values())
