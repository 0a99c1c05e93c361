"""A picture of a post's own screen in the middle of its job, taken in a practice copy, with the places to mark."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache

from PySide6.QtCore import QBuffer, QEvent, QPoint, QRect, QSize, Qt, qInstallMessageHandler
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QPushButton, QWidget
from shiboken6 import isValid

from senate.desk.basket import Basket, Line
from senate.desktop.kit.theme import LIGHT, QT_ARGUMENTS, wear
from senate.desktop.posts.chair import ChairJob
from senate.desktop.posts.console import PostConsole, PostUi
from senate.desktop.posts.screen import PostScreen
from senate.desktop.posts.till import TillJob
from senate.desktop.rome.battles.page import BattlesPage
from senate.desktop.rome.map.page import MapPage
from senate.desktop.rome.senate.motion_vote import MotionVote
from senate.desktop.safety import collector, qt_callbacks
from senate.handouts.lessons import till_examples
from senate.language import Words
from senate.outside_undo.practice.session import Practice
from senate.outside_undo.practice.staging import building_site
from senate.rome.battle.checkers import pieces
from senate.rome.battle.result import Result
from senate.rome.orders import Post
from senate.rome.reach import reachable
from senate.rome.state import AEDILE, Game
from senate.session import Session
from senate_printables.documents import Mark, Screenshot

SIZES = {
    Post.TILL: QSize(1280, 680),
    Post.MAP: QSize(1280, 680),
    Post.BATTLES: QSize(1280, 720),
    Post.CHAIR: QSize(1280, 600),
}
SHARPNESS = 2
_LAYOUT_DEPTH = 8
_MARKED_ON_THE_RIGHT = {"payouts", "sell", "told", "attendance", "election", "needs"}
"""A number on their left would hide their neighbour."""

Places = dict[str, QWidget | QRect]
"""What each step of the page points at. A rectangle is in the screen's own pixels."""


def photograph(real: Session[Game], post: Post, words: Words) -> Screenshot:
    """On the window's thread. With no window it needs no display."""
    if QApplication.instance() is None:
        _windowless()
    with Practice.of(real, post, words) as copy, _hidden_screen(copy, post, words) as screen:
        places = {"name": screen.volunteer, "slip": screen.footer.take_back, **_SCENES[post](screen)}
        _lay_out(screen)
        image = QImage(screen.size() * SHARPNESS, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(SHARPNESS)
        screen.render(image)
        if isinstance(screen.job, MapPage):
            _lighten(image, _box_of(screen, screen.job.map))
        shown = {step: place for step, place in places.items() if isinstance(place, QRect) or place.isVisible()}
        marks = tuple(_mark(screen, step, place) for step, place in shown.items())
        return Screenshot(_grey_png(image), screen.width(), screen.height(), marks)


@cache
def _windowless() -> QApplication:
    qt_callbacks.guard()
    # Qt would tell the terminal of each thing that a window can't do with no display.
    qInstallMessageHandler(lambda *_: None)
    application = QApplication([*QT_ARGUMENTS, "-platform", "offscreen"])
    collector.take_over()
    return application


@contextmanager
def _hidden_screen(copy: Practice, post: Post, words: Words) -> Iterator[PostScreen]:
    """In the light theme, for paper. The window paints nothing before its own theme is back."""
    ui = PostUi(words.language, "")
    worn, ui.theme = ui.theme, LIGHT
    wear(LIGHT)
    try:
        screen = PostScreen(PostConsole(ui, copy, post))
        ui.setParent(screen)
        screen.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        screen.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        screen.resize(SIZES[post])
        screen.show()
        _lay_out(screen)
        with closing(screen.console):
            yield screen
        screen.hide()
        screen.deleteLater()
        QApplication.sendPostedEvents(screen, QEvent.Type.DeferredDelete)
    finally:
        wear(worn)


def _lay_out(screen: PostScreen) -> None:
    """Without running the event loop, in which the organiser's next click would be heard."""
    for _ in range(_LAYOUT_DEPTH):
        # A widget that joins a layout is shown by a queued call.
        for widget in filter(isValid, screen.findChildren(QWidget)):
            QApplication.sendPostedEvents(widget, QEvent.Type.MetaCall)
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def _mark(screen: PostScreen, step: str, place: QWidget | QRect) -> Mark:
    box = place if isinstance(place, QRect) else _box_of(screen, place)
    return Mark(step, box.x(), box.y(), box.width(), box.height(), step in _MARKED_ON_THE_RIGHT)


def _box_of(screen: PostScreen, widget: QWidget) -> QRect:
    return QRect(widget.mapTo(screen, QPoint()), widget.size())


def _lighten(image: QImage, area: QRect) -> None:
    """The map's colours all turn one dark grey, on which its names can't be read."""
    original = image.copy(QRect(area.topLeft() * SHARPNESS, area.size() * SHARPNESS))
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
        painter.drawImage(area, original)


def _grey_png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.convertToFormat(QImage.Format.Format_Grayscale8).save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _a_filled_basket(screen: PostScreen) -> Places:
    job, game = screen.job, screen.state
    assert isinstance(job, TillJob)
    till, payer = job.till, min(game.present, key=lambda key: game.holds_office(key, AEDILE))
    legion = next(key for key, unit in game.units.items() if unit.faction == game.rome)
    till.add(Basket(payer, lines=(Line("road", building_site(game)), Line("supply", units=(legion,)))))
    till.tendered.setText(str(till.bill.total // 10 * 10 + 10))
    job.ask.prompt.setText(till_examples(game, screen.ui.words)[0])
    places: Places = {"payer": till.payer, "add": till.prompt, "total": till.total, "coins": till.tendered}
    return places | {"sell": till.take_button, "question": job.ask.prompt, "payouts": _tab(screen, job)}


def _tab(screen: PostScreen, job: TillJob) -> QRect:
    bar = job.tabs.tabBar()
    return bar.tabRect(job.tabs.indexOf(job.payouts)).translated(bar.mapTo(screen, QPoint()))


def _a_march_in_mind(screen: PostScreen) -> Places:
    job, game = screen.job, screen.state
    assert isinstance(job, MapPage)
    legion = max(game.legions, key=lambda key: bool(reachable(game, (key,))))
    job.select(units=(legion,))
    _lay_out(screen)
    near = [key for key, route in job.routes.items() if route.steps == 1] or list(job.routes)
    job.map.show_places([job.province, *game.atlas.neighbours[job.province]], 0.5)
    goal = max(near, key=lambda key: key not in game.garrisons, default="")
    job.map.reveal(goal or job.province)
    job.map.point_at(goal)
    job.map.grab()  # The counters find their places as they are painted.

    def around(point: QPoint, width: int, height: int) -> QRect:
        return QRect(job.map.mapTo(screen, point) - QPoint(width // 2, height // 2), QSize(width, height))

    panel = job.unit_panel
    places: Places = {"unit": around(job.map.counter_of(legion).toPoint(), 44, 36), "list": panel.destination}
    places |= {"goal": around(job.map.sign_of(goal).toPoint(), 100, 40)} if goal else {}
    return places | {"fare": panel.pays_fare, "plunder": panel.plunder, "told": screen.footer.story}


def _two_battles(screen: PostScreen) -> Places:
    job, game = screen.job, screen.state
    assert isinstance(job, BattlesPage)
    if not job.cards:
        return {}
    first, *others = job.cards.values()
    first.result.winner.picked.emit("attacker")
    first.result.left["attacker"].picked.emit(pieces(game, game.battles[first.province])[0] - 3)
    first.result.left["defender"].picked.emit(0)
    places: Places = {"setup": first.forces, "begin": first.begin, "winner": first.result.winner}
    for card in others:
        screen.console.run(Result(card.province, "attacker", pieces(game, game.battles[card.province])[0] - 3, 0))
        places["lots"] = card.lots.draw
    _lay_out(screen)
    counts = _box_of(screen, first.result.left["attacker"]) | _box_of(screen, first.result.left["defender"])
    counts.setLeft(_box_of(screen, first.result).left())
    return places | {"left": counts, "result": first.result.submit}


def _a_count(screen: PostScreen) -> Places:
    job, present = screen.job, len(screen.state.present)
    assert isinstance(job, ChairJob)
    agenda, in_hand = job.chamber.agenda, job.chamber.in_hand
    agenda.put_button.click()
    vote = in_hand.vote
    assert isinstance(vote, MotionVote)
    vote.boxes["for"].setText(str(present // 2 + 1))
    vote.boxes["against"].setText(str(present // 3))
    _lay_out(screen)
    counts = _box_of(screen, vote.boxes["abstain"])
    counts.setLeft(_box_of(screen, vote).left())
    attendance = next(one for one in in_hand.findChildren(QPushButton) if one.objectName() == "vote-attendance")
    places: Places = {"attendance": attendance, "motion": agenda.quick, "put": agenda.put_button}
    places |= {"count": counts, "record": vote.record, "election": agenda.election}
    return places | {"veto": in_hand.veto, "proclaim": job.chamber.proclamation, "needs": in_hand.needs}


_SCENES: dict[Post, Callable[[PostScreen], Places]] = {
    Post.TILL: _a_filled_basket,
    Post.MAP: _a_march_in_mind,
    Post.BATTLES: _two_battles,
    Post.CHAIR: _a_count,
}
