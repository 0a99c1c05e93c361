"""Who grew rich and who built, each ranked."""

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import card, row
from senate.desktop.kit.table import Cell, RowTable
from senate.reports.rome.telling import signed
from senate.reports.stories.fortunes import STRUCTURES, fortunes
from senate.rome.state import Game


class People(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.rich = RowTable(ui, ("field-senator", "fortunes-began", "fortunes-now", "fortunes-gain"), stretch=0)
        counts = (f"fortunes-{name}" for name in (*STRUCTURES, "wares", "spent", "own"))
        self.builders = RowTable(ui, ("field-senator", *counts))
        halves = []
        for key, table, share in (("rich", self.rich, 2), ("builders", self.builders, 3)):
            note = ui.label(f"fortunes-{key}-note", "muted", wrap=True)
            halves.append((card(ui.label(f"fortunes-{key}", "heading"), note, (table, 1)), share))
        self.setLayout(row(*halves, spacing=10, margins=(0, 10, 0, 0)))

    def refresh(self) -> None:
        found, name = fortunes(self.console.session.history).items(), self.console.name
        self.rich.set_rows(
            {
                key: (
                    *(name("senator", key), his.purse - his.gain, his.purse),
                    Cell(signed(his.gain), his.gain, tone="good" if his.gain > 0 else ""),
                )
                for key, his in sorted(found, key=lambda item: (-item[1].gain, -item[1].purse))
            }
        )
        self.builders.set_rows(
            {
                key: (name("senator", key), *(his.built[item] for item in STRUCTURES), his.wares, his.spent, his.own)
                for key, his in sorted(found, key=lambda item: (-item[1].built.total(), -item[1].spent))
                if his.built or his.wares
            }
        )
        self.builders.setColumnHidden(len(STRUCTURES) + 1, not self.state.wares)
