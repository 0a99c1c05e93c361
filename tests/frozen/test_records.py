"""What earlier releases kept outside undo must still mean the same."""

import ast
import json
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from senate.desk.basket import new_basket
from senate.desk.bill import bill_for, purchases
from senate.kernel.topics import Topic
from senate.language import words_for
from senate.outside_undo import card_records, clock, countdown, print_settings
from senate.outside_undo.checkers import drafts, match
from senate.outside_undo.hosting.inbox import Inbox
from senate.outside_undo.print_settings import Kind
from senate.printing import pack, tokens
from senate.printing.edition import Edition
from senate.reports.rome import treasury
from senate.rome.settings import Item
from senate.rome.state import Phase
from senate.session import Session
from senate.staff import shelf, till
from senate.views.card_reading import CardStatus
from senate.views.public import public_view
from senate.web import staff_link
from tests.frozen import __main__ as freezing
from tests.frozen import records
from tests.frozen.names import sources, topics
from tests.frozen.plays import PICTURE, play

HERE = Path(__file__).parent


def each_release(game):
    paths = sorted(HERE.glob(f"format-*/records-{game}-*.senate"))
    return pytest.fixture(params=paths, ids=lambda path: path.stem)


@each_release("rome")
def frozen(request):
    return request.param


@pytest.fixture
def session(frozen, tmp_path):
    with Session.open(Path(shutil.copy(frozen, tmp_path))) as opened:
        yield opened


@pytest.fixture
def paper(frozen):
    return json.loads(frozen.with_suffix(".json").read_bytes())["paper"]


@each_release("gdp")
def inbox(request, tmp_path):
    with Session.open(Path(shutil.copy(request.param, tmp_path))) as opened:
        yield Inbox(opened)


def remembered_by(session, kind):
    (by_key,) = pack.make(Edition.of(session, words_for("en")), pack.Request(kind)).records.values()
    return by_key[""]


def test_the_parked_basket_resumes_and_sells(session):
    (waiting,) = shelf.parked(session)
    basket = shelf.resume(session, waiting.basket.key, None, new_basket(), "Аня", "claim")
    assert (waiting.operator, basket.payer, basket.account, basket.lines) == ("Боря", "cato", "cato", records.LINES)
    bill = bill_for(session.state, basket)
    sale = till.sell(session, basket, "Аня", bill.total, "late", bill.grounds)
    assert [bought.source for bought in purchases(sale.decision.facts)] == ["cato", "cato"]
    assert session.state.provinces["etruria"].road and not shelf.parked(session)


def test_the_clock_shows_its_time(session):
    running = clock.current_clock(session)
    assert countdown.dial(running.remaining(running.started + 25)) == "11:05"
    assert running.remaining() <= 690
    assert clock.minutes(session)[Phase.SENATE] == 25


def test_the_staff_link_works(session, paper):
    assert staff_link.admits(session, paper["staff link"])


def test_loyalty_is_still_published(session):
    assert public_view(session).game.units["I"].loyalty == 3


def test_the_bounty_is_not_handed_out_again(session):
    assert treasury.cash_box(session.history)[-1].paid_out == 10
    assert treasury.coins_owed(session) == []


def test_the_board_and_its_result_are_as_they_were_left(session):
    battle = session.state.battles["belgica"]
    game = match.match_of(session, battle)
    assert (game.position.turn, game.dial("attacker"), game.dial("defender")) == ("defender", 280, 300)
    assert (game.ending.winner, game.ending.how) == ("attacker", "resignation")
    assert drafts.draft_of(session, battle.key) == drafts.ResultDraft("attacker", 4, 4)


def test_the_printed_card_is_current_until_its_legion_changes(session, paper):
    assert card_records.changed_cards(session) == []
    assert tokens.read_card(session, paper["card"]).status is CardStatus.CURRENT
    play(session, "set_unit unit=I name=Ferrata")
    assert [(change.unit, change.kind) for change in card_records.changed_cards(session)] == [("I", "changed")]


def test_printing_goes_on_from_what_was_printed(session):
    assert print_settings.print_settings(session) == records.SETTINGS
    assert print_settings.base_address(session) == records.ADDRESS
    assert remembered_by(session, Kind.SLIPS) == 8
    play(session, "price item=road amount=15")
    prices = remembered_by(session, Kind.PRICES)
    assert (prices.number, prices.before.prices[Item.ROAD]) == (3, (12, 8))
    play(session, "set_province province=roma level=3")
    before = remembered_by(session, Kind.CHECKLIST).before
    assert (before.units["II"], before.lands["gallia"].owner, before.lands["roma"].level) == ("belgica", "rome", 2)


def test_the_thread_keeps_its_posts_verdicts_and_flags(inbox):
    assert {number: filed.turn for number, filed in inbox.filed.items()} == {900100: 1, 900157: 1, 900257: 2}
    assert inbox.filed[900100].post.host and inbox.filed[900157].post.bold == ("Парфия", "c3", "жёлтый")
    assert inbox.verdicts[900157].skip and inbox.verdicts[900257].orders == ("expand state=red count=1",)
    assert inbox.take_in(json.dumps(records.THREAD)).new == 0
    assert inbox.flags == {"red": PICTURE}


def test_freezing_refuses_a_topic_that_has_no_record(tmp_path, monkeypatch):
    monkeypatch.setattr(freezing, "topics", lambda: topics() | {"omens": int})
    with pytest.raises(SystemExit, match=r"a record of: omens$"):
        freezing.freeze_records(tmp_path)


def bare_topics(source, names):
    """The lines that name a topic by a plain text. `names` gives the module's globals."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") in ("store", "revise", "records"):
            for topic in call.args[:1] + [keyword.value for keyword in call.keywords if keyword.arg == "topic"]:
                value = _value_of(topic, names)
                if isinstance(value, str) and not isinstance(value, Topic):
                    yield call.lineno


def _value_of(node, names):
    if isinstance(node, ast.Attribute):
        return getattr(_value_of(node.value, names), node.attr, None)
    if isinstance(node, ast.Name):
        return names().get(node.id)
    return "" if isinstance(node, ast.Constant | ast.JoinedStr | ast.BinOp) else None


def test_the_source_names_no_topic_by_a_plain_text():
    found = [
        f"{module}:{line}"
        for module, path in sources().items()
        if any(call in path.read_bytes() for call in (b".store(", b".revise(", b".records("))
        for line in bare_topics(path.read_bytes(), lambda module=module: vars(import_module(module)))
    ]
    assert found == []


@pytest.mark.parametrize(
    "call", ['s.store("omens", {})', "s.records(OMENS, int)", 's.revise(f"omens{1}", dict)', 's.records(topic="omens")']
)
def test_a_plain_text_is_noticed(call):
    assert list(bare_topics(call, lambda: {"OMENS": "omens"})) == [1]
