"""A game at the real board has run out of time: the referee copies the position, and the computer judges it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from senate.checkers_engine.judgement import Judgement, judge
from senate.checkers_engine.rules import RULES
from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import card, column, fit_to_screen, framed, row, scrolling
from senate.desktop.kit.ui import plain_label, set_role, show_text
from senate.desktop.kit.work import Worker
from senate.desktop.rome.battles.board import SetUpBoard
from senate.desktop.rome.battles.choices import Choices
from senate.desktop.rome.battles.opponent import for_seconds
from senate.kernel.phrases import Problem, phrase
from senate.outside_undo.checkers.drafts import ResultDraft, keep_draft
from senate.outside_undo.checkers.position import Position, bitboard
from senate.rome.battle.checkers import pieces
from senate.rome.state import SIDES, Battle, Game, Side, Winner

SECONDS = 3.0
SETTLED_AFTER_MS = 400
WINNERS: tuple[Winner, ...] = (*SIDES, "draw")


class JudgingWindow(View[Game]):
    """Closing only hides it, so the position is still there for as long as its owner is."""

    def __init__(self, console: Console[Game], battle: Battle, owner: QWidget) -> None:
        super().__init__(console)
        self.setParent(owner, Qt.WindowType.Window)
        ui, self._battle = self.ui, battle
        self._to_move: Side = "attacker"
        self._asked: object = None
        self._answer: Judgement | Problem | None = None
        self.board, self.worker = SetUpBoard(), Worker(self)
        self.colour, self.turn = Choices(ui), Choices(ui)
        self.verdict, self.sureness = plain_label(wrap=True), plain_label(wrap=True)
        self.awards = {
            winner: ui.button(phrase("judging-winner", winner=winner), partial(self._award, winner))
            for winner in WINNERS
        }
        self._awarding = framed(column(ui.label("judging-award", "strong"), *self.awards.values(), spacing=4))
        self.board.changed.connect(self.invalidate)
        self.colour.picked.connect(self._take_colour)
        self.turn.picked.connect(self._give_turn)
        tools = row(
            ui.button("judging-clear", self.board.clear, "eraser"),
            ui.tool("rotate-3d-variant", "board-turn", self.board.turn_round, ""),
            None,
        )
        setting_up = (ui.label("judging-how", "muted", wrap=True), self.colour, tools)
        judging = (ui.label("judging-turn", "strong"), self.turn, card(self.verdict, self.sureness, spacing=2))
        panel = scrolling(column(*setting_up, *judging, None, self._awarding), sideways=False)
        panel.setFixedWidth(310)
        self.setLayout(row((self.board, 1), panel, margins=14, spacing=14))
        fit_to_screen(self, 930, 610)
        console.closing.connect(self.close)

    def present(self) -> None:
        self.showNormal()
        self.raise_()
        self.activateWindow()
        self.invalidate()

    @property
    def position(self) -> Position:
        return Position(self.board.pieces, self._to_move, (), None, ())

    def refresh(self) -> None:
        battle, words, left = self.state.battles.get(self._battle.province), self.ui.words, self.position.left
        if battle is None or battle.key != self._battle.key or battle.winner:
            self.close()
            return
        self.setWindowTitle(words("judging-title", province=self.state.province_name(battle.province)))
        armies = {side: words("judging-army", side=side, pieces=left(side)) for side in SIDES}
        self.colour.offer(armies, [self.board.side])
        self.turn.offer({side: words("judging-side", side=side) for side in SIDES}, [self._to_move])
        started = zip(SIDES, pieces(self.state, battle), strict=True)
        faults = [
            words("judging-too-many", side=side, most=most, pieces=left(side))
            for side, most in started
            if left(side) > most
        ]
        ready = not faults and all(map(left, SIDES))
        self.ui.enable(self._awarding, ready, "why-no-position")
        self._ask() if ready else self._forget()
        judgement = self._answer if isinstance(self._answer, Judgement) else None
        for winner, button in self.awards.items():
            set_role(button, "primary" if judgement and judgement.winner == winner else "")
        if isinstance(self._answer, Problem):
            faults.append(words.explain(self._answer))
        if judgement:
            self.verdict.setText(words("judging-verdict", side=judgement.leader, margin=judgement.margin))
        else:
            self.verdict.setText(" ".join(faults) or words("judging-thinking" if ready else "judging-waiting"))
        set_role(self.verdict, "heading" if judgement else "bad" if faults else "muted")
        sureness = judgement and words("judging-sureness", margin=judgement.margin, moves=judgement.moves)
        show_text(self.sureness, sureness or "")

    def closeEvent(self, event: QCloseEvent) -> None:
        self._forget()
        super().closeEvent(event)

    def _ask(self) -> None:
        rules, board = RULES[self.state.rulings.checkers], bitboard(self.board.pieces, self._to_move)
        if self._asked != (rules, board):
            self._asked, self._answer = (rules, board), None
            self.worker.run(
                lambda progress: judge(rules, board, for_seconds(SECONDS, progress)),
                self._hear,
                self._hear,
                after_ms=SETTLED_AFTER_MS,
            )

    def _forget(self) -> None:
        self.worker.cancel()
        self._asked = self._answer = None

    def _hear(self, answer: Judgement | Problem) -> None:
        self._answer = answer
        self.invalidate()

    def _take_colour(self, side: Side) -> None:
        self.board.side = side
        self.invalidate()

    def _give_turn(self, side: Side) -> None:
        self._to_move = side
        self.invalidate()

    def _award(self, winner: Winner) -> None:
        """The card shows what follows from the result, and is where the referee confirms it."""
        draft = ResultDraft(winner, self.position.left("attacker"), self.position.left("defender"))
        self.console.change(lambda session: keep_draft(session, self._battle.key, draft), lambda _: self.close())
