"""The posts' pages in a real Chromium at 360x640. `SENATE_PICTURES=FOLDER` keeps a picture of each step."""

import os
from functools import partial
from pathlib import Path

import pytest

from senate.language import words_for
from senate.outside_undo import referrals
from senate.rome.references import unit_title
from senate.views.battle_links import battle_code, battle_path
from senate.web import staff_link
from tests.support.desk_game import play

ATTACK = ("supply units=II by=cato", "next", "move units=I,II path=etruria,cisalpina")
SMALLEST_TARGET = """
return Math.min(...[...document.querySelectorAll("main button, main summary")].filter((one) => one.offsetHeight)
  .map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
"""


def inspect(phone, name):
    assert phone.fits() and phone.driver.execute_script(SMALLEST_TARGET) >= 44
    if folder := os.environ.get("SENATE_PICTURES"):
        phone.until(lambda: phone.driver.execute_script("return !resting || resting.size === 0"))
        phone.driver.save_screenshot(str(Path(folder, f"{name}.png")))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_battle_from_its_sheet_to_the_retreat(hire, session, language):
    play(session, *ATTACK)
    anna, words, first = hire("Anna", language, "battles"), words_for(language), len(session.history.entries)
    phone, sheet = anna.phone, anna.link.url + battle_path(battle_code(session.state.battles["cisalpina"].key))
    title = partial(unit_title, session.state)
    inspect(phone, f"{language}-1-list")
    phone.driver.get(sheet)
    anna.settle("muster")
    inspect(phone, f"{language}-2-setup")
    men = [len(phone.driver.find_elements("css selector", f"#card circle.{side}")) for side in ("attacker", "defender")]
    phone.tap("#begin")
    anna.settle("board")
    assert list(session.state.battles["cisalpina"].pieces) == men

    assert anna.fill_in(winner="attacker", attacker_left=5, defender_left=4)["damaged"] == ["II", "g2"]
    phone.tap("[data-damaged=I]")
    anna.reload()
    assert anna.settle()["chosen"] == ["attacker", "5", "4"]
    inspect(phone, f"{language}-3-result")
    phone.driver.execute_script("byId('enter').scrollIntoView({block: 'center'})")
    inspect(phone, f"{language}-4-damage")
    phone.tap("#enter")
    anna.settle("lots")
    assert session.state.battles["cisalpina"].lots_owed == ("I", "g2")

    phone.until(lambda: phone.driver.find_element("css selector", "#by-hand summary").click() or True)
    inspect(phone, f"{language}-5-lots")
    phone.tap("#by-hand .pair:last-child .survives")
    phone.sees(".lot", words("referee-lot-fate", unit=title("g2"), disbanded=False))
    lost = anna.link.trap("lose_reply", "/call")
    phone.tap("#draw")
    phone.until(lost.sprung.is_set)
    anna.reload()
    shown = anna.settle("retreat")
    ((entry, lot),) = session.history.every_lot()
    assert shown["lots"][1] == f"{lot.value} {words('referee-lot-fate', unit=title('I'), disbanded=lot.falls)}"
    assert shown["outcome"] == words("referee-entered", entries=(str(entry),), count=1)
    inspect(phone, f"{language}-6-retreat")

    phone.tap("[data-to=venetia]")
    anna.settle(None)
    inspect(phone, f"{language}-7-over")
    assert {session.state.units[unit].province for unit in ("g1", "g2")} == {"venetia"} and not session.state.battles
    assert [(entry.operator, entry.post) for entry in session.history.entries[first:]] == [("Anna", "battles")] * 5

    session.undo()
    staff_link.revoke(session, "battles")
    phone.sees("#stale", words("web-link-revoked"))
    assert not phone.text("main")
    phone.driver.get(sheet)
    phone.until(lambda: not phone.driver.execute_script("return refereesLink.get()"))
    assert words("web-battle-referee") in phone.text("#battle") and not phone.errors()


def test_a_volunteer_sells_takes_back_and_passes_a_refusal_on(hire, session):
    anna = hire("Anna", "ru", "till")
    phone, words = anna.phone, words_for("ru")
    anna.add("road apulia cato")
    phone.tap("#take")
    phone.until(lambda: session.state.provinces["apulia"].road and anna.look()["settled"])
    phone.driver.execute_script("byId('last').firstChild.open = true; byId('last').scrollIntoView({block: 'center'})")
    inspect(phone, "till-1-sold")
    phone.tap("[data-back]")
    phone.sees("#outcome", words("post-coins-listed"))
    assert not session.state.provinces["apulia"].road
    play(session, "next")
    assert anna.add("road apulia cato")["take"] == words("post-not-for-sale")
    phone.driver.execute_script("byId('override').scrollIntoView({block: 'center'})")
    inspect(phone, "till-2-refused")
    phone.tap("#override")
    phone.sees("#last", words("post-waiting", count=1))
    assert len(referrals.waiting(session)) == 1 and not anna.look()["lines"]
    staff_link.revoke(session, "till")
    phone.sees("#stale", words("web-link-revoked"))
    assert not phone.text("main") and not phone.errors()
