"""The host's settings: our rulings, and the roll table."""

from functools import partial

from senate.desktop.console import Console, View
from senate.desktop.exports import ExportPanel
from senate.desktop.kit.layouts import Flow, clear, column, row, scrolling
from senate.desktop.rome.rulings import RulingsEditor
from senate.desktop.safety.panel import SafetyPanel
from senate.forum.orders import SetEnding, SetRuling
from senate.forum.settings import RollTable
from senate.forum.world import World
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput


class SettingsPage(View[World]):
    def __init__(self, console: Console[World]) -> None:
        super().__init__(console)
        self.rules = RulesTab(console)
        pages = {"forum-rules": self.rules, "forum-export": ExportPanel(console), "safety-title": SafetyPanel(console)}
        tabs = self.ui.tabs(*((title, scrolling(page)) for title, page in pages.items()))
        self.setLayout(column(tabs, margins=(12, 6, 6, 6)))


class RulesTab(View[World]):
    def __init__(self, console: Console[World]) -> None:
        super().__init__(console)
        ui, rulings = self.ui, RulingsEditor(self.ui, self.state.rulings)
        rulings.changed.connect(self._enable)
        self.editors = rulings.editors
        self._shown: dict[str, object] = {}
        self.apply = ui.button("forum-apply", self._apply, "check", "primary")
        self._endings = Flow(4)
        endings = [self._endings] if isinstance(self.state.rulings, RollTable) else []
        heading = row(ui.label("forum-rulings", "heading"), None, self.apply)
        body = scrolling(column(rulings, *endings, None))
        self.setLayout(column(heading, (body, 1), margins=(0, 8, 0, 0)))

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
        add = partial(self.console.open_form, SetEnding)
        self._endings.addWidget(self.ui.button("order-ending", add, "plus", "chip"))
        self._enable()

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
