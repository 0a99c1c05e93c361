import re

import pytest
from PySide6.QtCore import Qt

from senate.outside_undo.publicity import publish_loyalty
from senate.rome.cycle import Note
from senate.rome.factions import Rebel
from senate.rome.movement import Move
from senate.rome.prices import Transfer
from tests.support.battles import CISALPINA, TO_THE_FIELD, WON
from tests.support.desktop import button, click, notices, override, settle, type_in
from tests.support.painted import in_view
from tests.support.painted_text import painted

SEEDS = (
    "loyalty unit=II change=717 reason=hush-gold",
    "loyalty unit=III change=-616 reason=hush-mud",
    "set_balance account=state amount=9191 reason=hush-audit",
    "set_balance account=cato amount=8282",
    "transfer from=sulla to=brutus amount=3 reason=hush-bribe",
    "note text=hush-plot",
    "build what=road province=samnium by=brutus override=hush-favour",
)
BETRAYING = {
    "en": r"hush|71[78]|616|9191|8282|9039|8252|rebel|mutin|obey|no orders|goes from",
    "ru": r"hush|71[78]|616|9191|8282|9039|8252|мятеж|подчиня|неповинов",
}
MARK = "Secret: not for players' eyes"


def leaks(table):
    settle()
    return re.findall(f".{{0,30}}(?:{BETRAYING[table.window.ui.words.language]})", in_view(table.window))


@pytest.mark.parametrize(("key", "language"), [("map", "en"), ("map", "ru"), ("battles", "ru"), ("desk", "en")])
def test_no_entry_undo_or_amendment_shows_a_secret(sit, key, language):
    table = sit(*CISALPINA, language=language)
    table.page(key)
    for line in (*SEEDS, WON):
        table.play(line)
        assert not leaks(table), line
        for step in (table.session.undo, table.session.redo):
            step()
            assert not leaks(table), line
    note = next(
        entry.number for entry in table.session.history.entries if entry.acts and isinstance(entry.acts[0].order, Note)
    )
    table.session.amend(table.session.preview_amendment(note, Note("hush-other")))
    assert not leaks(table)


def test_the_search_for_leaks_finds_them_where_they_belong(sit):
    table = sit(*TO_THE_FIELD, *SEEDS)
    for key in ("legions", "treasury"):
        table.page(key)
        assert leaks(table)
    table.page("map")
    assert not leaks(table)


def test_a_mutinous_legion_looks_like_any_other_until_asked(sit):
    table = sit(*TO_THE_FIELD)
    page = table.page("map")

    def look():
        page.select(units=("III",))
        settle()
        return in_view(page), set(page.map.lit), page._preview("liguria")

    obedient = look()
    table.play(*SEEDS[:2])
    assert look() == obedient
    click(page.unit_panel.loyalty.ask)
    assert f"{MARK} III: loyalty −616" in painted(page.unit_panel)
    page.select(units=("II",))
    assert not leaks(table)


def test_the_reminders_look_the_same_with_and_without_a_secret(sit):
    table = sit(*TO_THE_FIELD)
    banner = table.window.table.banner
    calm = in_view(banner)
    table.play(*SEEDS[:2])
    assert in_view(banner) == calm
    click(banner.secret.ask)
    assert MARK in painted(banner) and button(banner, "rebellion").text().endswith(": II")
    table.page("desk")
    assert in_view(banner) == calm


def test_a_refusal_keeps_its_secret_reason_and_can_still_be_overridden(sit):
    table = sit(*TO_THE_FIELD, *SEEDS)
    table.console.open_form(Move, units=("III",), path=("liguria",))
    form = table.window.table.drawer.forms[Move]
    assert not leaks(table) and "secret reason" in painted(form.quote)
    click(form.button)
    assert "Not done" in notices(table.window) and not leaks(table)
    click(table.window.notices.notices[-1].secret.ask)
    assert "616" in painted(table.window.notices)
    table.page("battles")
    assert not leaks(table)
    override(table.window, "hush-order")
    assert table.game.units["III"].province == "liguria" and not leaks(table)


def test_a_shortfall_is_not_told_in_figures(sit):
    table = sit("next", "ruling name=enforce_funds value=true", "price item=road amount=8297")
    page = table.page("map")
    page.select("samnium")
    assert not leaks(table)
    table.console.run(table.session.parse("build what=road province=samnium by=brutus"))
    assert "Not done" in notices(table.window) and not leaks(table)
    table.console.open_form(Transfer, source="brutus", target="cato", amount=8297)
    assert not leaks(table)


def test_the_map_shows_no_balance_beside_its_prices(sit):
    table = sit(*TO_THE_FIELD, *SEEDS)
    table.page("map").select("apulia")
    assert not leaks(table)


def test_a_secret_form_is_marked_and_a_note_left_in_it_stays_covered(sit):
    table = sit(*TO_THE_FIELD, *SEEDS)
    drawer = table.window.table.drawer
    table.console.open_form(Rebel, commander="scipio")
    settle()
    assert MARK in painted(drawer)
    table.console.open_form(Note)
    type_in(drawer.forms[Note].fields.editors["text"], "hush-draft")
    table.console.jump("page", "desk")
    table.console.open_form(Note)
    assert not leaks(table)
    click(drawer.forms[Note].cover.ask)
    assert "hush-draft" in painted(drawer)


def test_search_and_undoing_anothers_entry_give_nothing_away(sit):
    table = sit(*TO_THE_FIELD)
    for line in SEEDS:
        table.play(line, operator="Olga")
        table.console.undo()
        assert "Olga" in notices(table.window) and not leaks(table), line
    table.window.table.search.begin()
    type_in(table.window.table.search, "i")
    assert table.window.table.search.found and not leaks(table)
    type_in(table.window.table.search, "II", Qt.Key.Key_Return)
    assert not leaks(table)


def test_published_loyalty_shows_without_its_reason_until_it_is_withdrawn(sit):
    table = sit(*TO_THE_FIELD, SEEDS[0])
    table.page("map").select(units=("II",))
    publish_loyalty(table.session, True)
    settle()
    shell = table.window.table
    assert "+717" in painted(shell.footer) and "+717" in painted(table.page("map").unit_panel)
    assert button(shell.banner, "rebellion") and "hush" not in in_view(table.window)
    publish_loyalty(table.session, False)
    assert not leaks(table)
