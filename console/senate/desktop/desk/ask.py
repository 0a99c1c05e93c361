"""The ask box, with its suggestions and the list of questions."""

from PySide6.QtCore import Signal, SignalInstance

from senate.desk.answers.books import PublicBooks
from senate.desk.asking import Reply, Suggestion, ask, may_hold_secrets, reply_to
from senate.desk.basket import Basket
from senate.desk.bill import bill_for, charged_to
from senate.desk.questions import Question, slots_of, title
from senate.desktop.console import Console, View
from senate.desktop.desk.prompt import Prompt
from senate.desktop.desk.reply_view import ReplyView
from senate.desktop.desk.slots import SlotPickers
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.secret import Secret
from senate.desktop.kit.ui import plain_label
from senate.kernel.phrases import BadInput
from senate.outside_undo import publicity
from senate.rome.state import Game
from senate.staff.books import books_at, discreet_books, staff_books


class AskPanel(View[Game]):
    topics = (publicity.TOPIC,)
    to_till = Signal(object)
    sell_now = Signal(object)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.reply = Reply("")
        self._picked: Question | None = None
        self._first_quoted: Basket | None = None
        """The sale as it stood when the question was put. The answer follows the game, but the player heard this."""
        self._listed: list[Suggestion] = []
        self.prompt, self.view, self.slots = Prompt(ui, "desk-ask-hint"), ReplyView(ui), SlotPickers(ui)
        self.secret_view, self.charged = ReplyView(ui), plain_label(role="muted", wrap=True)
        self.secret = Secret(ui, self.secret_view)
        self.secret.toggled.connect(self._show_secret)
        self._views = column((self.view, 1), self.secret, spacing=2)
        self.prompt.setMinimumHeight(36)
        self.prompt.rows.setMaximumWidth(250)
        self.add_button = ui.button("desk-ask-to-till", self._enter, "basket-plus-outline")
        self.sell_button = ui.button("desk-ask-sell-now", self._sell, "cash", "primary")
        self.prompt.textChanged.connect(self._typed)
        self.prompt.chosen.connect(self._choose)
        self.prompt.entered.connect(self._enter)
        self.slots.changed.connect(self._narrow)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            shortcut(self, keys, self._sell, local=True)
        answer = row((self.prompt.rows, 2), (self._views, 3))
        selling = row((self.charged, 1), self.add_button, self.sell_button)
        self.setLayout(column(self.prompt, (answer, 1), self.slots, selling, margins=(0, 10, 0, 0)))
        self.setFocusProxy(self.prompt)

    def refresh(self) -> None:
        first = self._first_quoted
        self._answer(fill_slots=self._picked is None)
        self._first_quoted = first or self._first_quoted

    def _answer(self, fill_slots: bool) -> None:
        session, post, words, text = self.console.session, self.console.post, self.ui.words, self.prompt.text()
        books = books_at(session, post) if post else discreet_books(session)
        before = self.reply.question
        if text.strip():
            self.reply = ask(books, text, words, typing=True)
            sure = [Suggestion(self.reply.title, self.reply.question)] if self.reply.question else []
            self._listed = [*sure, *self.reply.suggestions]
            topics = {suggestion.question.topic for suggestion in self._listed}
            self._listed += [each for each in self._pick_list(books) if sure and each.question.topic not in topics]
        else:
            self.reply, self._listed = Reply(words("desk-ask-welcome")), self._pick_list(books)
        if self._picked:
            try:
                self.reply = reply_to(books, self._picked, words)
            except BadInput as gone:
                self.reply = Reply(words.explain(gone))
        question = self.reply.question
        current = self.prompt.rows.currentRow() if self._picked else 0 if question else -1
        self.prompt.set_rows([suggestion.title for suggestion in self._listed], current)
        self.view.show_reply(self.reply, words("desk-ask-choose") if self._is_undecided() else "")
        if question != before:
            self.secret.conceal()
        self.secret.setVisible(
            not post and question is not None and may_hold_secrets(books, question, self.state.rulings)
        )
        self._show_secret()
        self.slots.offer(books.game, slots_of(question) if question else ())
        if question and fill_slots:
            self.slots.show_question(question)
        self._first_quoted = sale = self.reply.sale
        self.ui.enable(self.add_button, sale is not None, "why-not-a-sale")
        bill = bill_for(books.game, sale) if sale else None
        ready = bill is not None and bill.complete and not bill.objections
        self.ui.enable(self.sell_button, ready, "why-not-ready" if sale else "why-not-a-sale")
        charge = bill and bill.charge
        self.charged.setText(words.say(charged_to(books.game, charge, with_balance=False)) if charge else "")
        offer = words("desk-ask-sell-for", amount=bill.total) if bill and ready else words("desk-ask-sell-now")
        self.sell_button.setText(offer)

    def _show_secret(self) -> None:
        question = self.reply.question if self.secret.shown else None
        whole = reply_to(staff_books(self.console.session), question, self.ui.words) if question else Reply("")
        self.secret_view.show_reply(whole)
        self.view.setVisible(question is None)
        self._views.setStretchFactor(self.secret, int(question is not None))

    def _is_undecided(self) -> bool:
        return self.reply.question is None and bool(self.reply.suggestions)

    def _pick_list(self, books: PublicBooks) -> list[Suggestion]:
        questions = map(Question, books.topics)
        return [Suggestion(self.ui.say(title(books.game, question)), question) for question in questions]

    def _typed(self) -> None:
        self._picked = None
        self._answer(fill_slots=True)

    def _choose(self, position: int) -> None:
        self._picked = self._listed[position].question
        self._answer(fill_slots=True)

    def _narrow(self) -> None:
        if question := self.reply.question:
            self._picked = self.slots.narrowed(question)
            self._answer(fill_slots=False)

    def _enter(self) -> None:
        self.prompt.selectAll()
        if self._is_undecided():
            self.prompt.rows.setCurrentRow(0)
            self._choose(0)
        elif self.reply.sale:
            self._hand_over(self.to_till)
        elif self.secret.isVisible():
            self.secret.reveal()

    def _sell(self) -> None:
        self.prompt.selectAll()
        self._hand_over(self.sell_now)

    def _hand_over(self, signal: SignalInstance) -> None:
        """Only the sale that is on screen: if taking in typed text changes it, the clerk sees the new price first."""
        shown = self.reply
        try:
            self.slots.take_typed()
        except BadInput as unknown:
            self.ui.complain(unknown)
        else:
            if shown.sale and shown.question == self.reply.question:
                signal.emit(shown.sale.as_quoted_in(self._first_quoted or shown.sale))
                self._first_quoted = self.reply.sale
