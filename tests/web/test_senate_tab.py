import pytest

from senate.language import words_for
from senate.outside_undo import breaks, floor
from senate.outside_undo.publicity import publish_treasury
from senate.printing.tokens import card_token
from senate.session import Session
from tests.support.desktop import sample_game
from tests.support.full_hall import ELECTION, FULL_HALL, LONG_MOTION, NAMES, SECRET_WORDS, SECRETS, TREASURY

SITTING = (
    *("set_unit unit=I name=Victrix", f'proclaim text="<b>Omen</b> {"ы" * 80}"'),
    *("motion id=old text=Sumptuary", "close question=old outcome=passed", "repeal question=old"),
    *(ELECTION, "close question=e1 votes=cato:9,sulla:7,marius:3", LONG_MOTION),
)


@pytest.fixture
def session(tmp_path):
    with Session.open(sample_game(tmp_path / "game.senate", *FULL_HALL, *SECRETS, *SITTING)) as opened:
        yield opened


def test_no_secret_reaches_a_players_phone_nor_the_treasury_until_it_is_published(client, session):
    card = f"/c/{card_token(session, 'I')}"
    floor.start_speech(session, 60, "scipio")

    def everything():
        paths = ("/?", "/live?", f"{card}?", f"{card}/live?", "/ask?q=scipio&", "/ask?q=treasury balance&")
        read = " ".join(client.get(f"{path}lang={language}").text for path in paths for language in ("en", "ru"))
        # A card's token is 753 and random digits, so one in ten would pass for the secret sum.
        return read.replace(card, "")

    pages = everything()
    assert "Reward Cato" in pages and [word for word in (*SECRET_WORDS, str(TREASURY)) if word in pages] == []
    publish_treasury(session, True)
    pages = everything()
    assert f"<dt>Treasury</dt><dd>{TREASURY}</dd>" in pages and not any(word in pages for word in SECRET_WORDS)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_phone_shows_the_sitting_the_wares_and_the_break(browser, server, session, language):
    words = words_for(language)
    browser.driver.get(f"{server.players_url}?lang={language}")
    try:
        browser.tap("[data-show=senate]")
        browser.sees("#senate", words("hall-needs-absolute", votes=7, present=12))
        shown = " ".join(browser.text("#senate").split())
        assert f"✓ {NAMES['cato']} 9 ✓ {NAMES['sulla']} 7 {NAMES['marius']} 3" in shown
        assert f"Авгур {NAMES['flaminius']}" in shown and browser.fits()
        laws = shown.partition(words("hall-laws"))[2]
        assert "Reward Cato" in laws and "Sumptuary" not in laws
        for tab, part, text in (
            ("news", "#news", "<b>Omen</b>"),
            ("prices", "#prices", "Храм\t30\t20"),
            ("map", "#forces", "Victrix"),
        ):
            browser.tap(f"[data-show={tab}]")
            assert browser.text(part).count(text) == 1 and browser.fits()
        lunch = breaks.USUAL_BREAKS[1]
        breaks.start_break(session, lunch)
        breaks.set_running(session, False)
        browser.sees("#turn", words.say(lunch.name))
        browser.until(lambda: browser.text("#dial") > "43:00")
        assert browser.fits() and browser.errors() == []
    finally:
        browser.driver.execute_script("revoked = true; localStorage.clear()")
        browser.driver.delete_all_cookies()
        browser.driver.get("about:blank")


def test_a_phone_says_what_the_motion_in_hand_does(client, session):
    session.commit(session.parse('motion text=Pay item="grant amount=93 senators=cato reason=hush"'))
    page = client.get("/").text
    assert "If it passes:" in page and ": 93." in page and "hush" not in page
