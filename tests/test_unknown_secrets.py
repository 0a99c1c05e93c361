"""Fields, facts and refusals that no code has heard of are secrets, with no word added anywhere."""

import dataclasses

import pytest
from msgspec import field
from msgspec.structs import asdict

from senate.desk.answers.books import public_books
from senate.desk.asking import in_lines, reply_to
from senate.desk.questions import Question, Topic
from senate.desktop.rome.projector import bulletin
from senate.kernel.ledger import BANK, Payment
from senate.kernel.phrases import Refusal, phrase
from senate.kernel.rulebook import Decision
from senate.language import LANGUAGES, words_for
from senate.outside_undo.print_settings import Kind
from senate.outside_undo.publicity import publish_loyalty
from senate.printing import pack
from senate.printing.edition import Edition
from senate.printing.tokens import card_token
from senate.reports import narration
from senate.rome import rulebook
from senate.rome.edits import SetBalance
from senate.rome.facts.base import RomeFact
from senate.rome.facts.money import Transferred
from senate.rome.senators import Approve
from senate.rome.state import Game, Senator, Unit
from senate.session import Session
from senate.staff.books import discreet_books
from senate.views.discretion import Discretion, discretion_of
from senate.views.public import public_view
from senate.web.app import create_app
from senate.web.bulletin_cache import BulletinCache
from tests.support.printed_games import A_CYCLE, SOME_BUSINESS, handout, play, sample

CANARY, BRIBE = "CANARY", 918273
ENGLISH = words_for("en")


class Debtor(Senator, frozen=True):
    creditor: str = ""


class Plotter(Unit, frozen=True):
    plot: str = ""


class Haunted(Game, frozen=True, kw_only=True, dict=True):
    prophecy: str = ""
    senators: Game.__annotations__["senators"].copy_with((dict[str, Debtor],)) = field(default_factory=dict)
    units: Game.__annotations__["units"].copy_with((dict[str, Plotter],)) = field(default_factory=dict)


class Omen(RomeFact, frozen=True, tag="rome.omen"):
    sign: str

    def applied_to(self, game):
        return game


class Bribed(Payment, frozen=True, tag="rome.bribed"):
    pass


def betrays(shown):
    return CANARY in str(shown) or str(BRIBE) in str(shown).replace(",", "").replace("\xa0", "")


@pytest.fixture
def session(tmp_path, monkeypatch):
    """Every order also brings an omen and a bribe. Publishing loyalty must open nothing else."""
    known, game = rulebook.RULEBOOK, sample()

    def rules(state, order, lots):
        yield from known.rules(state, order, lots)
        yield from (Omen(CANARY), Bribed(BANK, "cato", BRIBE))

    wider = dataclasses.replace(known, state_type=Haunted, facts=(*known.facts, Omen, Bribed), rules=rules)
    monkeypatch.setattr(rulebook, "RULEBOOK", wider)
    for language in LANGUAGES:
        monkeypatch.setitem(words_for(language).sources, "fact-rome-omen", "fact-rome-omen = An omen: { $sign }.")
    senators = {key: Debtor(**asdict(one), creditor=CANARY) for key, one in game.senators.items()}
    units = {key: Plotter(**asdict(one), plot=CANARY) for key, one in game.units.items()}
    opening = Haunted(**asdict(game) | {"senators": senators, "units": units}, prophecy=CANARY)
    with Session.create(tmp_path / "game.senate", "rome", opening, seed=1) as opened:
        play(opened, A_CYCLE)
        publish_loyalty(opened, True)
        game = opened.state
        assert game.prophecy == game.senators["cato"].creditor == game.units["I"].plot == CANARY
        yield opened


def test_no_handout_or_receipt_shows_them_or_is_even_given_them(session):
    play(session, SOME_BUSINESS)
    given = Edition.of(session, ENGLISH).for_players
    assert not betrays(vars(given)) and "Session" not in str(vars(given))
    made = {kind: handout(session, kind) for kind in Kind}
    assert all(one.parts for one in made.values())
    assert [kind for kind, one in made.items() if betrays(one)] == [Kind.CARRY_ON]
    assert not betrays(pack.cycle_pack(Edition.of(session, ENGLISH)).parts)


def test_no_page_on_a_players_phone_shows_them(session):
    client, card = create_app(session, BulletinCache(session), "en").test_client(), f"/c/{card_token(session, 'I')}"
    for path in ("/", "/live", "/ask?q=cato", card, f"{card}/live", f"{card}/ask?q=where is my legion"):
        response = client.get(path)
        assert response.status_code == 200 and not betrays(response.text), path


def test_the_projector_is_neither_given_them_nor_says_them(session):
    view = public_view(session)
    said = [say(view, ENGLISH) for say in (bulletin.price_lines, bulletin.battle_lines, bulletin.loyalty_lines)]
    assert view.news and not betrays((view, said, bulletin.news_lines(view, ENGLISH, 30)))


def test_no_public_answer_at_the_desk_shows_them(session):
    for books in (public_books(public_view(session)), discreet_books(session)):
        questions = (Question(topic, units=("I",), province="liguria", senator="cato") for topic in Topic)
        assert not betrays((books, [in_lines(reply_to(books, question, ENGLISH), ENGLISH) for question in questions]))


def test_the_organisers_hear_of_the_fact_but_not_where_a_player_may_be_looking(session):
    history, discretion = session.history, discretion_of(session)
    session.undo()
    for entry in history.entries:
        assert betrays(narration.account_of_entry(history, entry).headline(ENGLISH))
        assert not betrays(discretion.account_of_entry(history, entry))
    note = next(entry for entry in history.entries if "HUSH-NOTE" in str(entry))
    assert discretion.account_of_entry(history, note).headline(ENGLISH) == "A private entry"
    shown, covered = discretion.forecast(
        session.rulebook, session.state, session.quote(session.parse("approve legions=1"))
    )
    assert shown and not betrays(shown) and betrays(covered)


@pytest.mark.parametrize("key", ["rome-refusal-cursed", "rome-remark-cursed", "concern-cursed"])
def test_a_new_refusal_remark_or_reminder_is_covered_even_when_quoted(key):
    discretion, known, new = Discretion(shows_loyalty=True), phrase("rome-refusal-too_far-sea"), phrase(key)
    assert discretion.lines([known, new, phrase("log-waived", refusal=new)]) == (known,)
    assert discretion.refusals([Refusal("cursed", new)]) == ()


def test_a_private_order_is_covered_inside_a_batch_too():
    approval, mended = Approve(1), Transferred(BANK, "cato", 5)
    for items, told in (((approval,), (mended,)), ((approval, SetBalance("cato", 5)), ())):
        assert Discretion().as_seen(Decision(rulebook.Batch(items), (mended,))).facts == told
