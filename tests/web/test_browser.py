"""A real Chromium at phone size, against the real window's server."""

import pytest

from senate.desktop.desk.phones import PhonesPage
from senate.desktop.shell.footer import Footer
from senate.printing.tokens import card_token
from senate.web import staff_link
from tests.support.desk_game import desk_session, play
from tests.support.desktop import open_window, settle

LOSE_THE_NEXT_ANSWER = """
const real = window.fetch;
window.fetch = async (address, options) => {
  const response = await real(address, options);
  if (!address.includes("sell")) return response;
  window.fetch = real;
  throw new TypeError("the connection dropped");
};
"""


@pytest.fixture
def phone(browser):
    yield browser
    browser.meanwhile = lambda: None
    browser.set_offline(False)
    browser.driver.execute_script("revoked = true; localStorage.clear()")
    browser.driver.delete_all_cookies()
    browser.driver.get("about:blank")


def fill_the_till(phone, url, language="en", question="road in apulia, cato"):
    phone.driver.get(f"{url}?lang={language}")
    phone.type("#question", f"{question}\n")
    phone.sees(".figure", "6")
    phone.tap("#to-till")
    phone.type("#clerk", "Анна")
    phone.sees("#take", "6")


def test_a_sale_on_a_phone_appears_in_the_window(phone, qapp, tmp_path):
    desk_session(tmp_path / "game.senate").close()
    window = open_window(tmp_path / "game.senate", "ru")
    try:
        window.table.show_page("phones")
        settle()
        page, session = window.findChild(PhonesPage), window.table.console.session
        page.host.set_value("127.0.0.1")
        page.port.setValue(0)
        page.turn_on()
        phone.meanwhile = settle
        fill_the_till(phone, page.server.staff_url, "ru", "дорога в галлии катон")
        phone.type("#ware", "снабжение III\n")
        phone.sees("#take", "Принять 16")
        phone.type("#tendered", "20")
        assert phone.fits()
        phone.driver.execute_script("const take = document.getElementById('take'); take.click(); take.click()")
        phone.sees("#outcome", "Сдача: 4")
        footer = window.findChild(Footer)
        phone.until(lambda: footer.coins.text() == "Принять 16")
        assert "Галлия" in footer.story.text()
        assert [entry.operator for entry in session.history.entries].count("Анна") == 1
        assert not phone.errors()
    finally:
        window.close()


def test_a_moved_price_is_asked_again_and_a_lost_answer_charges_once(phone, server, session):
    fill_the_till(phone, server.staff_url)
    play(session, "price item=road amount=12")
    entries = len(session.history.entries)
    phone.sees("#take", "Take 8")
    phone.tap("#take")
    phone.sees("#outcome", "The total is now 8, not 6")
    assert len(session.history.entries) == entries
    phone.driver.execute_script(LOSE_THE_NEXT_ANSWER)
    phone.tap("#take")
    phone.sees("#outcome", "wasn't charged again")
    assert len(session.history.entries) == entries + 1


def test_a_basket_survives_a_reload_and_parking_and_a_revoked_link_says_so(phone, server, session):
    fill_the_till(phone, server.staff_url)
    phone.type("#ware", "fort lu")
    phone.driver.refresh()
    phone.sees("#bill", "Road, Apulia")
    assert (phone.value("#ware"), phone.value("#clerk")) == ("fort lu", "Анна")
    phone.tap("#park")
    phone.sees("#bill", "empty")
    phone.tap("[data-resume]")
    phone.sees("#take", "Take 6")
    staff_link.revoke(session)
    phone.sees("#stale", "doesn't work any more")


def test_a_players_page_refreshes_keeps_what_is_typed_and_says_when_it_is_out_of_date(phone, server, session):
    phone.driver.get(f"{server.players_url}c/{card_token(session, 'III')}?lang=en")
    phone.sees("#legion", "not paid")
    phone.tap("[data-show=ask]")
    phone.type("#question", "is my legion pai")
    phone.sees("#reply", "Legion III is not paid")
    play(session, "supply units=III by=sulla", "next")
    phone.sees("#reply", "by Sulla")
    phone.sees("#turn", "Romans")
    phone.set_offline(True)
    phone.driver.execute_script("heard -= STALE_AFTER_MS")
    phone.sees("#stale", "Out of date")
    phone.set_offline(False)
    phone.until(lambda: not phone.text("#stale"))
    assert phone.value("#question") == "is my legion pai"
    for tab in ("legion", "prices", "map", "news"):
        phone.tap(f"[data-show={tab}]")
        assert phone.fits()
