"""Who pays a sea fare, where it is not left to the rules."""

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import form_layout
from senate.desktop.kit.pickers import Picker
from senate.kernel.phrases import Phrase, phrase
from senate.rome.prices import usual_account
from senate.rome.state import Game


class FarePayer(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.by, self.account = Picker(typed=True), Picker(typed=True)
        form = form_layout(self)
        form.addRow(self.ui.label("field-by", "muted"), self.by)
        form.addRow(self.ui.label("field-for", "muted"), self.account)
        self.by.changed.connect(self._hint)
        self.refresh()

    def value(self) -> tuple[str, str | None] | None:
        """Who hands the coins over and whose account it is; `None` while either names nobody."""
        if self.by.value() is None or self.account.unrecognised():
            return None
        return self.by.value(), self.account.value()

    def objection(self) -> Phrase:
        """Why there is no `value`."""
        title, picker = ("field-by", self.by) if self.by.value() is None else ("field-for", self.account)
        key = "form-unrecognised" if picker.unrecognised() else "form-incomplete"
        return phrase(key, field=phrase(title), word=picker.unrecognised())

    def refresh(self) -> None:
        self.by.set_options(self.console.options("senator"))
        self.account.set_options(self.console.options("payer"))
        self._hint()

    def _hint(self) -> None:
        by = self.by.value()
        self.account.set_hint(self.console.name("payer", by and usual_account(self.state, by)))
