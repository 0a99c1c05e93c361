"""Nothing secret is on any page that is handed round."""

import pytest

from senate.handouts import notices
from senate.language import LANGUAGES, words_for
from senate.outside_undo.print_settings import Kind, set_base_address
from senate.outside_undo.publicity import publish_loyalty
from senate.printing.demo import write_all
from senate.printing.edition import Edition
from senate.printing.output import to_pdf
from senate.printing.pack import cycle_pack
from senate.web.staff_link import staff_token
from tests.support.pdfs import codes_of, page_texts, squeezed, text_of
from tests.support.printed_games import A_CYCLE, SECRET_KINDS, SOME_BUSINESS, handout, play, printed, sample, set_up

ENGLISH = words_for("en")
SEED = "HUSH-SEED"
PRIVATE = """
transfer from=marius to=brutus amount=3 reason="HUSH-BRIBE"
set_balance account=crassus amount=0
set_balance account=crassus amount={balance} reason="HUSH-BOOKS"
set_balance account=state amount={treasury}
loyalty unit=II change={sway} reason="HUSH-PLOT"
"""


def seeded(start, balance=76543, treasury=87654, sway=38):
    session = start(sample(), SEED)
    play(session, A_CYCLE + SOME_BUSINESS + PRIVATE.format(balance=balance, treasury=treasury, sway=sway))
    set_base_address(session, "http://192.168.1.5:8000")
    set_up(session, pack=dict.fromkeys(Kind, 1), poster_across=2)
    return session


def pack_of(session, language="en"):
    return cycle_pack(Edition.of(session, words_for(language)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_or_code_of_any_public_handout_holds_a_secret(start, language, monkeypatch):
    # A card's code is digits that follow from the game's identity, and a random one may spell a secret by chance.
    monkeypatch.setattr("secrets.token_hex", lambda size: "5" * size)
    session = seeded(start)
    secrets = ("HUSH", "76543", "87654", "4358", "+38", "+7", staff_token(session))
    pack = pack_of(session, language)
    pdf = to_pdf(pack)
    for page in (*page_texts(pdf), *codes_of(pdf, 100)):
        assert not [secret for secret in secrets if secret in squeezed(page).replace(",", "")], page
    assert [kind for kind in Kind if handout(session, kind).secret] == SECRET_KINDS
    assert len(pack.parts) == sum(len(handout(session, kind).parts) for kind in Kind) - len(SECRET_KINDS)
    assert all(secret in text_of(to_pdf(pack.apart)) for secret in ("76543", "87654", "+38"))


def test_the_public_pack_is_the_same_whatever_the_secrets_are(start, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1e9)
    monkeypatch.setattr("secrets.token_hex", lambda size: "5" * size)
    one, other = seeded(start), seeded(start, balance=5, treasury=6, sway=-9)
    assert pack_of(one).parts == pack_of(other).parts
    assert pack_of(one).apart.parts != pack_of(other).apart.parts


def test_the_usual_pack_keeps_the_carry_on_sheet_in_a_marked_job_of_its_own(session):
    players, organisers = pack_of(session).jobs
    assert "Carry-on" not in text_of(to_pdf(players))
    assert (players.secret, organisers.secret) == (False, True)
    assert organisers.title.startswith("Organisers only")
    assert all("ORGANISERS ONLY" in page for page in page_texts(to_pdf(organisers)))


def test_cards_that_tell_of_loyalty_are_the_organisers_until_it_is_published(session):
    set_up(session, mark_loyalty=True, pack={Kind.PRICES: 1, Kind.CARDS: 1})
    players, organisers = pack_of(session).jobs
    assert not codes_of(to_pdf(players))
    assert "ORGANISERS ONLY" in text_of(to_pdf(organisers))
    printed(session, "cards")
    set_up(session, mark_loyalty=False)
    play(session, "loyalty unit=I change=2 reason=gifts")
    assert "Changed: loyalty" in text_of(to_pdf(pack_of(session).apart))
    publish_loyalty(session, True)
    assert pack_of(session).apart is None


def test_the_staff_link_is_on_a_secret_page():
    assert notices.join_sheet("Game", [("Desk", "http://10.0.0.2/s/key", "")], ENGLISH, secret=True).secret


def test_the_demo_writes_the_organisers_pages_apart(session, tmp_path):
    written = write_all(session, tmp_path, ENGLISH)
    marked = {path.name for path in written if "ORGANISERS ONLY" in text_of(path.read_bytes())}
    assert marked == {"carry-on.pdf", "purses.pdf", "pack-organisers.pdf"}


def test_a_transfer_between_senators_is_only_on_the_receipt_asked_for_by_its_number(session):
    play(session, "transfer from=marius to=brutus amount=3 override=loan")
    assert not handout(session, "receipts").parts
    assert "Brutus" in text_of(to_pdf(handout(session, "receipts", entry=1)))
