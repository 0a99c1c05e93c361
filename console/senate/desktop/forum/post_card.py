"""The chosen post: its text, what the console made of it, and the host's word on it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit

from senate.desktop.forum.host import NOTICE, Host
from senate.desktop.kit.layouts import Flow, clear, column, row, scrolling
from senate.desktop.kit.matching import in_alphabetical_order
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import Message, caption, describe, plain_label
from senate.forum.threads.filing import Verdict
from senate.forum.threads.review import Item
from senate.kernel.names import Name
from senate.reports.forum import queue

HEIGHT = 208


class PostCard(QFrame):
    edit_wanted = Signal(int)
    """With the place of one of the post's orders, or one past the last for a new order."""
    settled = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, ui = host, host.ui
        self.item: Item | None = None
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.author, self.is_roll = Picker(), ui.checkbox("forum-is-roll")
        self.dice = QLineEdit(maxLength=3)
        self.dice.setFixedWidth(64)
        self.dice.setVisible(host.inbox.rulebook.policies.scorer is None)
        ui.live(self, lambda: self.dice.setPlaceholderText(ui.words("forum-pattern-dice")))
        self.author.activated.connect(lambda: self._rule(state=self.author.value(), orders=None, skip=False))
        self.is_roll.clicked.connect(lambda checked: self._rule(roll=checked))
        self.dice.textEdited.connect(self._type_dice)
        self._orders, self._notes = Flow(4), column(spacing=3)
        self.accept = ui.button("forum-accept", self.let_stand, "check")
        self.allow = ui.button("forum-allow", self._override, "gavel")
        self.skip = ui.button("forum-skip", self.leave_out, "close")
        postpone = ui.tool("clock-outline", "forum-postpone", self._postpone)
        self.reset = ui.tool("restore", "forum-reset", self._rule)
        reading = scrolling(column(self._orders, self._notes, None))
        verdict = column(row((self.author, 1), self.is_roll, self.dice), (reading, 1))
        buttons = row(self.accept, self.allow, self.skip, None, postpone, self.reset, spacing=6)
        self.setLayout(column((row((self.text, 2), (verdict, 3), spacing=10), 1), buttons, margins=10))
        self.setProperty("role", "card")
        self.setMaximumHeight(HEIGHT)

    def show_item(self, item: Item) -> None:
        ui, world, reading = self._host.ui, self._host.review.world, item.reading
        self.item = item
        byline = " ".join(filter(None, (f"№{reading.post.number}", reading.post.name, reading.post.trip)))
        if self.text.toPlainText() != (text := f"{byline}\n{reading.post.text}"):
            self.text.setPlainText(text)
        self.author.setPlaceholderText(ui.words("forum-whose"))
        self.author.set_options(in_alphabetical_order({state: realm.name for state, realm in world.living.items()}))
        self.author.set_value(reading.state)
        self.is_roll.setChecked(reading.rolls)
        logged = any(step.done for step in item.all_steps)
        for control in (self.author, self.is_roll):
            control.setEnabled(not reading.founds and not logged)
        self.dice.setEnabled(reading.rolls and not logged)
        if not self.dice.hasFocus():
            self.dice.setText("+".join(map(str, reading.verdict.dice)))
        self._show_orders(item)
        clear(self._notes)
        for role, notes in (("bad", queue.problems(item)), ("warn", item.warnings)):
            for note in notes:
                self._notes.addWidget(plain_label(ui.say(note), role, wrap=True))
        refused = [step.decision for step in item.all_steps if step.refusals and step.decision]
        self.accept.setVisible(item.status in ("unclear", "skipped") or any(step.refusals for step in item.steps))
        self.accept.setText(caption(ui.words("forum-drop-refused" if item.status == "refused" else "forum-accept")))
        self.allow.setVisible(any(decision.overridable for decision in refused))
        self.skip.setEnabled(item.status != "skipped" and not logged)
        self.reset.setEnabled(reading.verdict != Verdict())

    def let_stand(self) -> None:
        """The post counts without what is unclear or refused in it, so its roll is kept."""
        item = self.item
        if item and item.status == "refused" and any(step.refusals for step in item.steps):
            self._host.change(lambda inbox: inbox.drop_refused(item))
        elif item and item.status in ("unclear", "skipped"):
            self._rule(settled=True, skip=False)
        self.settled.emit()

    def leave_out(self) -> None:
        if self.item and self.skip.isEnabled():
            self._rule(skip=True)
            self.settled.emit()

    def _show_orders(self, item: Item) -> None:
        ui, world = self._host.ui, self._host.review.world
        clear(self._orders)
        for place, step in enumerate(item.steps):
            title = Name(queue.order_in_words(world, step, ui.words))
            chip = ui.button(title, partial(self.edit_wanted.emit, place), "pencil-outline", "chip")
            chip.setEnabled(not step.done)
            # One too long for the card loses only its end.
            chip.setStyleSheet("text-align: left;")
            describe(chip, title.text)
            self._orders.addWidget(chip)
        key = "forum-complete" if item.reading.draft and not item.steps else "forum-add-order"
        self._orders.addWidget(ui.button(key, partial(self.edit_wanted.emit, len(item.steps)), "plus", "chip"))

    def _rule(self, **changes: object) -> None:
        if item := self.item:
            self._host.change(lambda inbox: inbox.rule(item.reading.post.number, **changes))

    def _type_dice(self, text: str) -> None:
        dice = tuple(int(digit) for digit in text if digit in "123456")
        if len(dice) == 2 or not text:
            self._rule(dice=dice)

    def _override(self) -> None:
        """The host is always right, and the post is reason enough. Only a second chance needs one in words."""
        if not (item := self.item):
            return
        host, post = self._host, item.reading.post.number
        refusals = [refusal for step in item.all_steps for refusal in step.refusals]

        def allow(reason: str) -> bool:
            host.change(lambda inbox: inbox.allow(post, reason))
            return True

        if any(refusal.code == "dice_seen" for refusal in refusals):
            lines = tuple(refusal.why for refusal in refusals)
            host.ui.noticed.emit(Message(lines, "bad", key=NOTICE, asks_reason=allow))
        else:
            allow(host.ui.words("forum-allow-reason", post=str(post)))

    def _postpone(self) -> None:
        if item := self.item:
            self._host.change(lambda inbox: inbox.postpone(item.reading.post.number))
