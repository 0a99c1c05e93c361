"""The Rome game's pages."""

from functools import partial

from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console
from senate.desktop.workspaces.parts import Build, PageSpec, Workspace
from senate.rome.state import Game


def _page(key: str) -> Build:
    Page: Build
    match key:
        case "map":
            from senate.desktop.rome.map.page import MapPage as Page
        case "senate":
            from senate.desktop.rome.senate.page import SenatePage as Page
        case "legions":
            from senate.desktop.rome.legions import LegionsPage as Page
        case "battles":
            from senate.desktop.rome.battles.page import BattlesPage as Page
        case "desk":
            from senate.desktop.desk.page import DeskPage as Page
        case "treasury":
            from senate.desktop.rome.treasury.page import TreasuryPage as Page
        case "print":
            from senate.desktop.posts.lessons import lessons
            from senate.desktop.printing.page import PrintPage

            Page = partial(PrintPage, lessons=lessons)
        case "history":
            from senate.desktop.history.page import HistoryPage
            from senate.desktop.rome.map.picture import RomeMap

            Page = partial(HistoryPage, map_kind=RomeMap)
        case "debrief":
            from senate.desktop.rome.debrief.page import DebriefPage as Page
        case "phones":
            from senate.desktop.desk.phones import PhonesPage as Page
        case "settings":
            from senate.desktop.rome.settings import SettingsPage as Page
        case "posts":
            from senate.desktop.posts.hand_over import HandOverPanel as Page
        case "referrals":
            from senate.desktop.rome.referrals import ReferralsPanel as Page
        case "header":
            from senate.desktop.rome.header import Header as Page
        case "banner":
            from senate.desktop.rome.attention import AttentionBar as Page
        case _:
            raise KeyError(key)
    return Page


def _listen_for_scanner(console: Console[Game], window: QWidget) -> None:
    # The first page is on screen before this loads.
    from senate.desktop.printing.scanner import Scanner

    Scanner(console, window)


_JOBS = {
    ("sale", ""): ("supply", "build", "raise", "buy"),
    ("sitting", ""): ("appoint", "dismiss", "approve", "assign", "initiative"),
    ("question", ""): ("motion", "election", "close", "veto", "withdraw"),
    ("senator", ""): ("enrol", "rename", "retire", "reinstate", "attend", "party", "govern", "describe"),
    ("rebel", ""): ("rebel",),
    ("legion", ""): ("loyalty", "set_loyalty"),
    ("page", "battles"): ("begin", "result", "lot", "retreat"),
    ("prices", ""): ("price", "ware", "unlist"),
    ("pay-day", ""): ("grant", "stipend"),
    ("rulings", ""): ("ruling",),
}

WORKSPACE = Workspace(
    pages=(
        PageSpec("map", "map-outline", ("province", "unit", "levy")),
        PageSpec(
            "senate", "bank-outline", ("senator", "rebel", "office", "leaderless", "command", "sitting", "question")
        ),
        PageSpec("legions", "shield-outline", ("legion", "sullen")),
        PageSpec("battles", "sword-cross", ("battle",)),
        PageSpec("desk", "cash-register", ("sale", "unpaid", "payer"), keys=("F2", "F3", "F4", "F7", "F8", "F9")),
        PageSpec("treasury", "treasure-chest", ("account", "owed", "prices", "pay-day")),
        PageSpec("print", "printer-outline"),
        PageSpec("history", "history", ("entry",)),
        PageSpec("debrief", "chart-line", rare=True),
        PageSpec("phones", "cellphone-wireless", rare=True),
        PageSpec("settings", "tune-variant", ("faction", "rulings", "breaks"), rare=True),
    ),
    page=_page,
    has_banner=True,
    searchable=("province", "unit", "senator", "faction"),
    extras=(_listen_for_scanner,),
    panels=("posts", "referrals"),
    homes={tag: home for home, tags in _JOBS.items() for tag in tags},
)
