"""A window of its own for a game on screen, so the console stays free and the players see none of its secrets."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QPlainTextEdit

from senate.checkers_engine.search import Strength
from senate.desktop.console import Console, View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, fit_to_screen, framed, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import describe, plain_label, set_role
from senate.desktop.rome.battles.board import LiveBoard
from senate.desktop.rome.battles.opponent import Opponent
from senate.desktop.rome.battles.seat import Seat
from senate.kernel.phrases import Problem, phrase
from senate.outside_undo.checkers.drafts import ResultDraft, draft_of, keep_draft
from senate.outside_undo.checkers.match import TOPIC, Match, keep_match, match_of
from senate.outside_undo.countdown import dial
from senate.rome.state import SIDES, Battle, Game, Side

TICK_MS = 200
LIMITS = (0, 1, 2, 3, 5, 10, 15)
LONGEST_TICK = 5.0
"""A longer gap means that the laptop slept, which is nobody's thinking time."""


class BoardWindow(View[Game]):
    topics = (TOPIC,)
    closed = Signal()

    def __init__(self, console: Console[Game], battle: Battle) -> None:
        super().__init__(console)
        ui, self._battle = self.ui, battle
        self.match = match_of(console.session, battle)
        self.running = False
        self._thought, self._ticked = 0.0, time.monotonic()
        """Seconds on the running clock that are not saved yet, and when they were last counted."""
        self.board, self.status = LiveBoard(), plain_label(role="strong", wrap=True)
        self.seats = {side: Seat(ui, partial(self._resign, side), partial(self._hand_over, side)) for side in SIDES}
        self.opponent = Opponent(self, self._halt)
        self.record, self.limit = QPlainTextEdit(readOnly=True, tabChangesFocus=True), Picker()
        self.record.setMinimumHeight(32)
        # The last move stays in sight when a longer status squeezes the record.
        bar = self.record.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, last: bar.setValue(last))
        self.pause = ui.tool("play", "board-clocks", self._toggle_clocks, "")
        self.take_back = ui.button("board-take-back", partial(self._change, Match.taken_back), "undo")
        self.draw = ui.button("board-draw", partial(self._change, Match.drawn), "handshake-outline")
        self.board.moved.connect(self._move)
        self.limit.activated.connect(lambda: self._change(lambda match: match.with_limit(self.limit.value())))
        clocks = row(self.pause, (self.limit, 1), ui.tool("rotate-3d-variant", "board-turn", self._turn_round, ""))
        controls = (self.status, (self.record, 1), clocks, row(self.take_back, self.draw))
        self._panel = column(self.seats["defender"], *controls, self.seats["attacker"])
        self.setLayout(row((self.board, 1), framed(self._panel, width=290), margins=10, spacing=14))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        fit_to_screen(self, 900, 610)
        self._ticker = QTimer(self, interval=TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._ticker.start()
        shortcut(self, "Ctrl+Z", self.take_back.click)
        console.closing.connect(self.close)

    def present(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        self.board.setFocus()
        # A stored game may stand at a draw that was never written on the card.
        key, result = self.match.battle_key, self.match.result
        if result and draft_of(self.console.session, key) == ResultDraft():
            self.console.change(lambda session: keep_draft(session, key, result))

    def refresh(self) -> None:
        battle, words = self.state.battles.get(self._battle.province), self.ui.words
        if battle is None or battle.key != self._battle.key or battle.pieces is None or battle.winner:
            self.running, self._thought = False, 0.0
            self.close()
            return
        match = self.match = match_of(self.console.session, battle)
        position, ending = match.position, match.ending
        self.running = self.running and not ending
        kind = phrase(f"ruling-checkers-is-{match.variant}")
        self.setWindowTitle(words("board-title", province=self.state.province_name(battle.province), kind=kind))
        self.board.show_position(position, playable=not ending and not match.computer_to_move)
        self.opponent.follow(match)
        for side, seat in self.seats.items():
            seat.name.setText(", ".join(self.console.name("faction", faction) for faction in battle.factions(side)))
            seat.men.setText(words("board-men", side=side, pieces=position.left(side)))
            self.ui.enable(seat.resign, not ending, "why-game-over")
            seat.show_player(match.computer(side))
        if ending:
            how = position.drawn_by if ending.how == "play" and position.drawn_by else ending.how
            self.status.setText(words("board-ended", winner=ending.winner, how=how))
        elif match.computer_to_move:
            self.status.setText(words("board-thinking", side=position.turn))
        else:
            capture = any(move.captures for move in position.moves)
            self.status.setText(words("board-to-move", side=position.turn, capture=capture))
        set_role(self.status, "strong")
        played = [move.notation for move in position.played]
        pairs = (f"{n // 2 + 1}.  {'   '.join(played[n : n + 2])}" for n in range(0, len(played), 2))
        self.record.setPlainText("\n".join(pairs))
        self.record.verticalScrollBar().setValue(self.record.verticalScrollBar().maximum())
        self.limit.set_options({minutes: words("board-limit", minutes=minutes) for minutes in LIMITS})
        self.limit.set_value(match.minutes)
        describe(self.limit, words("board-limit-hint"))
        self.pause.setIcon(self.ui.icon("pause" if self.running else "play"))
        self.ui.enable(self.pause, not ending, "why-game-over")
        self.ui.enable(self.draw, not ending, "why-game-over")
        self.ui.enable(self.take_back, match.taken_back() != match, "why-no-move")
        self._show_clocks(match.after_thinking(self._thought))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._ticker.stop()
        self.running = False
        if self._thought:
            self._change(lambda match: match)
        self.opponent.rest()
        self.closed.emit()
        super().closeEvent(event)

    def _move(self, path: tuple[tuple[int, int], ...]) -> None:
        self.running = True
        self._change(lambda match: match.after_move(path))

    def _turn_round(self) -> None:
        """Each player's clock and Resign button stay at his own end of the board."""
        self.board.turn_round()
        near, far = (self.seats[side] for side in (reversed(SIDES) if self.board.turned else SIDES))
        self._panel.removeWidget(near)
        self._panel.removeWidget(far)
        self._panel.insertWidget(0, far)
        self._panel.addWidget(near)

    def _resign(self, side: Side) -> None:
        self._change(lambda match: match.resigned(side))

    def _hand_over(self, side: Side, strength: Strength | None) -> None:
        self._change(lambda match: match.with_computer(side, strength))

    def _toggle_clocks(self) -> None:
        self.running = not self.running
        self._change(lambda match: match)

    def _change(self, change: Callable[[Match], Match]) -> None:
        """Nothing shows on the board until it is saved."""
        before, thought, self._thought = self.match, self._thought, 0.0
        after = change(before.after_thinking(thought))
        self.console.change(
            lambda session: keep_match(session, before, after), lambda _: self._announce(before, after), self._halt
        )

    def _halt(self, problem: Problem) -> None:
        self.running = False
        self.status.setText(self.ui.words.explain(problem))
        set_role(self.status, "bad")

    def _announce(self, before: Match, after: Match) -> None:
        if after.ending and not before.ending:
            province = self._battle.province
            news = phrase("board-news", province=self.state.province_name(province))
            actions = [("board-to-result", partial(self.console.jump, "battle", province))]
            self.ui.notify(news, tone="good", actions=actions, key=self._battle.key)
        elif not after.ending:
            self.ui.withdrawn.emit(self._battle.key)

    def _tick(self) -> None:
        earlier, self._ticked = self._ticked, time.monotonic()
        if self.running:
            self._thought += min(self._ticked - earlier, LONGEST_TICK)
            timed = self.match.after_thinking(self._thought)
            self._show_clocks(timed)
            if timed.ending:
                self._change(lambda match: match)
        # While another change waits for the file, this one would be made to a match that is out of date.
        if not self.console.waiting.is_running_events and (reply := self.opponent.take_reply()):
            self._change(lambda match: match.after_move(reply))

    def _show_clocks(self, match: Match) -> None:
        for side, seat in self.seats.items():
            seat.clock.setText(dial(match.dial(side)))
            set_role(seat.clock, "overdue" if match.minutes and match.dial(side) <= 10 else "figure")
