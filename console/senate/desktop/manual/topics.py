"""Which page of the manual is about which screen."""

from PySide6.QtWidgets import QWidget

TOPICS = {
    "shell.start": "guide.md#the-start-screen",
    "shell.table": "guide.md#the-window",
    "manual": "index.md",
    "readiness": "ready.md",
    "safety.recovery": "recovery.md#other-accidents",
    "safety.panel": "recovery.md#backups",
    "exports": "spreadsheets.md#exporting",
    "sheets.panel": "spreadsheets.md#importing",
    "drawer": "guide.md#the-window",
    "setup.new_game": "new-game.md",
    "setup.map_step": "new-game.md#game-and-map",
    "setup.senate_step": "new-game.md#senate-and-legions",
    "setup.rules_steps.PricesStep": "new-game.md#prices",
    "setup.rules_steps.RulingsStep": "new-game.md#rulings",
    "setup.finish_step": "new-game.md#name-and-printer",
    "editor.window": "map-editor.md",
    "editor.work_area": "map-editor.md#tools",
    "editor.review": "map-editor.md#what-is-found",
    "history.page": "history.md",
    "history.amend": "history.md#amending-an-old-entry",
    "rome.map.page": "guide.md#the-map",
    "rome.legions": "guide.md#legions",
    "rome.senate.page": "senate.md",
    "rome.senate.sitting": "senate.md#offices-and-legions",
    "rome.senate.chamber": "senate.md#votes",
    "rome.senate.laws": "senate.md#laws-and-results",
    "rome.senate.members": "people.md",
    "rome.senate.civil_war": "senate.md#civil-war",
    "rome.roster.cast_preview": "people.md#a-cast-list",
    "rome.battles.page": "battles.md",
    "rome.battles.board_window": "battles.md#the-board-on-screen",
    "rome.battles.judging": "battles.md#a-game-that-runs-out-of-time",
    "rome.treasury.page": "treasury.md",
    "rome.treasury.accounts": "treasury.md#accounts",
    "rome.treasury.books.Aediles": "treasury.md#aediles",
    "rome.treasury.books.Production": "treasury.md#goods",
    "rome.treasury.pay_day": "treasury.md#pay-day",
    "rome.treasury.prices": "treasury.md#prices",
    "rome.treasury.cash_box": "treasury.md#cash-box",
    "rome.treasury.payout_list": "treasury.md#cash-box",
    "rome.debrief.page": "projector.md#the-debrief",
    "rome.projector.hall": "projector.md#the-projector",
    "rome.rehearsal.dialog": "computer.md#a-rehearsal",
    "rome.settings": "guide.md#settings",
    "rome.referrals": "posts.md#when-the-rules-refuse",
    "desk.page": "desk.md",
    "desk.ask": "desk.md#answering-a-question",
    "desk.planner": "desk.md#planning-a-campaign",
    "desk.till": "desk.md#the-till",
    "desk.phones": "phones.md",
    "printing.page": "printing.md",
    "printing.dialog": "printing.md",
    "printing.acta_editor": "printing.md#the-acta",
    "posts.hand_over": "posts.md#handing-over",
    "posts.screen": "posts.md#at-the-post",
    "forum.turn_page": "forum-host.md#a-turn",
    "forum.results_page": "forum-host.md#results",
    "forum.map_page": "forum-host.md#map-states-and-settings",
    "forum.states_page": "forum-host.md#map-states-and-settings",
    "forum.settings_page": "forum-host.md#map-states-and-settings",
}
"""By a widget's class, module or package under `senate.desktop`. The links are into the English manual."""

CONTENTS = "index.md"


def topic_in(window: QWidget) -> str:
    """Of the screen that has the focus, or of the page, tab or step that fills most of that screen."""
    focus = window.focusWidget()
    screen: QWidget | None = focus if focus and focus.isVisible() else window
    while screen and not topic_of(screen):
        screen = screen.parentWidget()
    screen = screen or window
    inside = [part for part in screen.findChildren(QWidget) if _fills(part, screen) and topic_of(part)]
    # Qt lists a widget before its children.
    return topic_of(inside[-1] if inside else screen) or CONTENTS


def topic_of(widget: QWidget) -> str:
    for kind in type(widget).__mro__:
        name = f"{kind.__module__}.{kind.__name__}".removeprefix("senate.desktop.")
        while name and name not in TOPICS:
            name = name.rpartition(".")[0]
        if name:
            return TOPICS[name]
    return ""


def _fills(part: QWidget, screen: QWidget) -> bool:
    seen = part.visibleRegion().boundingRect()
    return part.window() is screen.window() and 2 * seen.width() * seen.height() > screen.width() * screen.height()
