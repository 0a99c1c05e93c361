"""The host's settings: our rulings, and the roll table."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QLayout

from senate.desktop.console import Console, View
from senate.desktop.exports import ExportPanel
from senate.desktop.kit.editors import FieldEditor
from senate.desktop.kit.layouts import Flow, card, clear, column, row, scrolling
from senate.desktop.safety.panel import SafetyPanel
from senate.forum.orders import SetEnding, SetRuling
from senate.forum.world import World
from senate.kernel.fields import Field, fields_of
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput, phrase


class SettingsPage(View[World]):
    def __init__(self, console: Console[World]) -> None:
        super().__init__(console)
        self.rules = RulesTab(console)
        pages = {"forum-rules": self.rules, "forum-export": ExportPanel(console), "safety-title": SafetyPanel(console)}
        tabs = self.ui.tabs(*((title, scrolling(page)) for title, page in pages.items()))
        self.setLayout(column(tabs, margins=(12, 6, 12, 6)))


class RulesTab(View[World]):
    def __init__(self, console: Console[World]) -> None:
        super().__init__(console)
        ui = self.ui
        fields = fields_of(type(self.state.rulings))
        self.editors = {field.attribute: FieldEditor(ui, field) for field in fields}
        self._shown: dict[str, object] = {}
        self.apply = ui.button("forum-apply", self._apply, "check", "primary")
        self._endings = Flow(4)
        table = QFormLayout()
        table.setVerticalSpacing(3)
        rulings = column(spacing=10)
        for field in fields:
            editor = self.editors[field.attribute]
            editor.changed.connect(self._enable)
            if field.key.startswith("roll_"):
                editor.setFixedWidth(80)
                table.addRow(ui.label(f"ruling-{field.key}"), editor)
            else:
                rulings.addLayout(self._ruling(field))
        cards = [(card(row(ui.label("forum-rulings", "heading"), None, self.apply), rulings, None), 2)]
        if table.rowCount():
            cards.append((card(ui.label("forum-roll-table", "heading"), table, self._endings, None), 1))
        self.setLayout(row(*cards, spacing=12, margins=(0, 8, 0, 0)))

    def refresh(self) -> None:
        """An editor follows the game only when its setting changes, so that what is half typed stays."""
        for name, editor in self.editors.items():
            value = getattr(self.state.rulings, name)
            if self._shown.get(name) != value:
                self._shown[name] = value
                editor.set_value(value)
        clear(self._endings)
        for digits, points in self.state.endings.items():
            edit = partial(self.console.open_form, SetEnding, digits=digits, points=points)
            self._endings.addWidget(self.ui.button(Name(f"…{digits} = {points}"), edit, role="chip"))
        self._endings.addWidget(
            self.ui.button("order-ending", partial(self.console.open_form, SetEnding), "plus", "chip")
        )
        self._enable()

    def _ruling(self, field: Field) -> QLayout:
        ui, editor = self.ui, self.editors[field.attribute]
        editor.setFixedWidth(210)
        parts = {part: phrase(f"ruling-{field.key}-{part}") for part in ("book", "ours")}
        why = ui.label(phrase("forum-ruling-why", **parts), "muted", wrap=True)
        title = ui.label(f"ruling-{field.key}", "strong")
        return row((column(title, why, spacing=1), 1), editor, spacing=16)

    def _changes(self) -> dict[str, object]:
        values = {name: editor.value() for name, editor in self.editors.items()}
        return {name: value for name, value in values.items() if value not in (None, getattr(self.state.rulings, name))}

    def _enable(self) -> None:
        try:
            self.apply.setEnabled(bool(self._changes()))
        except BadInput:
            self.apply.setEnabled(True)

    def _apply(self) -> None:
        for name, value in (self.console.attempt(self._changes) or {}).items():
            self.console.run(SetRuling(name, str(value)))
