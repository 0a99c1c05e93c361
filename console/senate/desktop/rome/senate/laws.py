"""The laws in force, and how every other question ended."""

from PySide6.QtWidgets import QCheckBox, QHeaderView

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, row, scrolling
from senate.desktop.kit.table import Cell, Row, RowTable
from senate.desktop.kit.ui import caption, plain_label
from senate.outside_undo.print_settings import Kind
from senate.reports.rome.hall_telling import count_of
from senate.reports.rome.questions import result_of, roll_of, title_of, was_voted_on
from senate.rome.sitting import Repeal
from senate.rome.sitting_state import Question
from senate.rome.state import Game


class Laws(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.only_laws = QCheckBox()
        self.only_laws.toggled.connect(self.refresh)
        self.table = RowTable(ui, ("field-cycle", "field-question", "field-outcome", "laws-count"), stretch=1)
        self.table.horizontalHeader().setSectionResizeMode(3, QHeaderView.ResizeMode.Stretch)
        self.table.picked.connect(self._show_chosen)
        self.details = plain_label(wrap=True)
        self.repeal = ui.button("order-repeal", self._repeal, "book-remove-outline")
        self.minutes = ui.button("vote-print-minutes", self._print_minutes, "printer-outline")
        top = row(self.only_laws, None, self.repeal, self.minutes)
        details = scrolling(column(self.details, None), sideways=False)
        self.setLayout(column(top, (self.table, 3), (details, 1), margins=(0, 8, 0, 0)))

    def refresh(self) -> None:
        ended = {key: one for key, one in reversed(self.state.questions.items()) if one.outcome != "open"}
        laws = {key: one for key, one in ended.items() if one.is_law}
        self.only_laws.setText(caption(self.ui.words("laws-only", count=len(laws))))
        self.table.set_rows(
            {key: self._row(one) for key, one in (laws if self.only_laws.isChecked() else ended).items()}
        )
        self._show_chosen()

    def _row(self, question: Question) -> Row:
        game, words = self.state, self.ui.words
        if question.is_law:
            result = Cell(words("laws-in-force"), icon="scale-balance", tone="good")
        else:
            result = Cell(words.say(result_of(game, question)), tone="" if question.winners else "muted")
        count = words.say(count_of(game, question.tally)) if was_voted_on(question) else ""
        return question.cycle, words.say(title_of(question)), result, count

    def _show_chosen(self) -> None:
        chosen = next((self.state.questions[key] for key in self.table.selected()), None)
        self.ui.enable(self.repeal, chosen is not None and chosen.is_law, "why-no-law")
        self.details.setText(
            f"{self.ui.say(title_of(chosen))}\n{result_in_full(self.console, chosen)}" if chosen else ""
        )

    def _repeal(self) -> None:
        self.console.run(Repeal(self.table.selected()[0]))

    def _print_minutes(self) -> None:
        # The handouts are slow to load.
        from senate.desktop.printing.papers import show_paper

        show_paper(self, self.console, Kind.MINUTES)


def result_in_full(console: Console[Game], question: Question) -> str:
    game, words = console.state, console.ui.words
    result = words.say(result_of(game, question))
    if question.repealed:
        result = words("vote-since-repealed", count=count_of(game, question.tally))
    elif was_voted_on(question):
        result = words("vote-result", result=result, count=count_of(game, question.tally))
    return "\n".join((result[:1].upper() + result[1:], *map(words.say, roll_of(game, question))))
