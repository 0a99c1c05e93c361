"""The campaign planner: the itinerary beside its routes on the map."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPolygonF

from senate.desk.asking import Reply, reply_to
from senate.desk.questions import SLOTS, Question, Topic
from senate.desktop.console import Console, View
from senate.desktop.desk.reply_view import ReplyView
from senate.desktop.desk.slots import SlotPickers
from senate.desktop.kit.layouts import column, row
from senate.desktop.maps.ground import pen
from senate.desktop.rome.map.picture import RomeMap
from senate.kernel.phrases import BadInput
from senate.outside_undo import publicity
from senate.rome.state import Game
from senate.staff.books import discreet_books


class RouteMap(RomeMap):
    ways: tuple[tuple[str, ...], ...] = ()

    def paint_under_signs(self, painter: QPainter) -> None:
        for position, way in reversed(list(enumerate(self.ways))):
            line = QPolygonF([self.position_of(province) for province in way])
            style = Qt.PenStyle.DotLine if position else Qt.PenStyle.SolidLine
            painter.setPen(pen(self.ui.theme.colour("#ffffff"), 6))
            painter.drawPolyline(line)
            painter.setPen(pen(self.ui.theme.colour("#1d66a8"), 3, style))
            painter.drawPolyline(line)


class PlannerPanel(View[Game]):
    topics = (publicity.TOPIC,)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.slots, self.view, self.map = SlotPickers(self.ui), ReplyView(self.ui), RouteMap(self.ui)
        self._framed = False
        self.slots.changed.connect(self.invalidate)
        self.setLayout(column(self.slots, (row((self.view, 1), (self.map, 1)), 1), margins=(0, 10, 0, 0)))
        self.setFocusProxy(self.slots.pickers["units"])

    def refresh(self) -> None:
        self.slots.offer(self.state, SLOTS[Topic.PLAN])
        question = self.slots.narrowed(Question(Topic.PLAN))
        try:
            reply = reply_to(discreet_books(self.console.session), question, self.ui.words)
        except BadInput as gone:
            reply = Reply(self.ui.words.explain(gone))
        self.view.show_reply(reply)
        before, self.map.ways = self.map.ways, tuple(section.way for section in reply.sections)
        self.map.show_game(self.state, selected=question.units)
        passed = {province for way in self.map.ways for province in way}
        self.map.light(passed, question.province)
        if self.map.ways != before or not self._framed:
            self._framed = True
            if passed:
                self.map.show_places(passed, 0.1)
            else:
                self.map.show_home(0.1)
