"""A post's whole screen: whose post it is, the job, and the volunteer's latest entry."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtWidgets import QGridLayout

import senate_resources
from senate.desktop.console import Console, View
from senate.desktop.drawer import Drawer
from senate.desktop.kit.layouts import ElidedLabel, column, framed, row, scrolling
from senate.desktop.kit.notices import NoticeBar
from senate.desktop.kit.personal import StyleSwitches
from senate.desktop.kit.ui import describe
from senate.desktop.posts.console import PostConsole, PostUi
from senate.desktop.posts.own_entry import OwnEntry
from senate.desktop.posts.way_out import WayOut
from senate.desktop.safety.bar import SafetyBar
from senate.kernel.records import Order
from senate.rome.orders import Post
from senate.rome.state import Game
from senate.session import Session
from senate.views.discretion import discretion_of

DRAWER_WIDTH = 420
LONGEST_NAME = 60
SHOWN = {Post.TILL: ("payer",), Post.MAP: ("unit", "legion"), Post.BATTLES: ("battle",), Post.CHAIR: ()}
"""The kinds of jump that each post follows, as from a scanner. Any other goes nowhere."""


class PostScreen(View[Game]):
    leaving = Signal()
    """The organiser has been let back in."""
    practice_wanted = Signal()

    def __init__(self, console: PostConsole) -> None:
        super().__init__(console)
        console.setParent(self)
        ui, self.post = self.ui, Post(console.post)
        self.setStyleSheet((senate_resources.FOLDER / "styles" / "post.qss").read_text("utf-8"))
        self.job: View[Game] = _job(self.post)(console)
        self.date, self.volunteer = ElidedLabel("muted"), ui.line_edit("operator-placeholder")
        self.volunteer.setMaxLength(LONGEST_NAME)
        self.volunteer.setFixedWidth(190)
        # Else it would catch the focus, and the typing, whenever a panel closes.
        self.volunteer.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.volunteer.setText(ui.operator)
        self.volunteer.textChanged.connect(self._sign)
        self.volunteer.returnPressed.connect(self.job.setFocus)
        self.way_out, self.footer, self.drawer = WayOut(ui), OwnEntry(console), Drawer(console)
        self.way_out.stayed.connect(self.job.setFocus)
        self.way_out.admitted.connect(self.leaving)
        self.drawer.setFixedWidth(DRAWER_WIDTH)
        self.drawer.hide()
        switches, door = StyleSwitches(ui), ui.button("post-leave", self.way_out.ask, "lock-outline", "flat")
        self.practise = ui.button("practice-start", self.practice_wanted.emit, "school-outline", "flat")
        self.practise.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        title = ui.label(f"post-{self.post}", "title")
        top = row(title, 8, (self.date, 1), self.volunteer, self.practise, switches, door, margins=(14, 5, 8, 5))
        middle, self._page = QGridLayout(), scrolling(self.job)
        middle.addWidget(self._page, 0, 0)
        middle.addWidget(self.drawer, 0, 0, Qt.AlignmentFlag.AlignRight)
        self.notices, self.safety = NoticeBar(ui), SafetyBar(console)
        self.body = column(framed(top, "bar"), self.way_out, (middle, 1), self.safety, self.footer, spacing=0)
        self.setLayout(self.body)
        console.keep_from_posts(switches.theme)
        self.notices.float_over(self, room=self._room_for_notices)
        self.notices.discretion = lambda: discretion_of(console.session)
        ui.noticed.connect(self.notices.add)
        ui.withdrawn.connect(self.notices.withdraw)
        console.jumped.connect(self.jump)
        console.form_wanted.connect(self._open_form)
        self.setFocusProxy(self.job)

    def refresh(self) -> None:
        words = self.ui.words
        self.date.setText(f"{words('header-cycle', cycle=self.state.cycle)} · {words(f'phase-{self.state.phase}')}")
        describe(self.volunteer, words("operator-tip"))

    def jump(self, kind: str, key: str) -> None:
        if kind in SHOWN[self.post]:
            self.job.jump("unit" if kind == "legion" else kind, key)

    def _room_for_notices(self) -> QRect:
        """Over the footer, clear of the job's own buttons. Trouble with the file stays in view."""
        page, footer = self._page.geometry(), self.footer.geometry()
        return page if footer.top() > page.bottom() + 1 else page.united(footer)

    def _open_form(self, kind: type[Order], values: dict[str, Any]) -> None:
        self.drawer.open(kind, values)

    def _sign(self) -> None:
        self.ui.operator = self.volunteer.text().strip()
        self.footer.invalidate()


def post_screen(
    session: Session[Game], post: str, language: str, volunteer: str = "", behind: Console[Game] | None = None
) -> PostScreen:
    """Needs no window: resize it and `grab` it for a picture. `screen.console.close()` leaves the game open."""
    chosen = Post(session.rulebook.post_named(post))
    return PostScreen(PostConsole(PostUi(language, volunteer), session, chosen, behind))


def _job(post: Post) -> Callable[[PostConsole], View[Game]]:
    """A post loads no other's widgets."""
    Job: Callable[[PostConsole], View[Game]]
    match post:
        case Post.TILL:
            from senate.desktop.posts.till import TillJob as Job
        case Post.MAP:
            from senate.desktop.rome.map.page import MapPage as Job
        case Post.BATTLES:
            from senate.desktop.rome.battles.page import BattlesPage as Job
        case Post.CHAIR:
            from senate.desktop.posts.chair import ChairJob as Job
    return Job
