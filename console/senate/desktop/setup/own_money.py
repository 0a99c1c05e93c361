"""The wares and stipends that a game will start with. They come from a sheet or a scenario, and can be struck here."""

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QWidget

from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.table import Row, RowTable
from senate.desktop.kit.ui import Ui
from senate.desktop.setup.draft import RESTORE_NOTICE, Setup
from senate.kernel.phrases import phrase
from senate.reports.rome.hall_telling import terms_of
from senate.rome.wares import ware_aedile_price
from senate.scenario.sheets.vocabulary import named


class OwnMoney(QFrame):
    def __init__(self, ui: Ui, setup: Setup, parent: QWidget) -> None:
        super().__init__(parent)
        self._ui, self._setup = ui, setup
        self.table = RowTable(ui, [named("name"), "stipends-terms"], many=True)
        self.remove = ui.tool("delete-outline", "setup-remove", self._remove)
        heading = row(ui.label("setup-own-money", "heading"), None, self.remove)
        about = ui.label("setup-own-money-about", "muted", wrap=True)
        self.setProperty("role", "card")
        self.setLayout(column(heading, about, (self.table, 1), margins=12))
        setup.changed.connect(self._refresh)
        self.table.picked.connect(self._refresh)
        ui.live(self, self._refresh)

    def _refresh(self) -> None:
        if not self._setup.is_rome:
            return
        game, words = self._setup.state, self._ui.words
        rows: dict[tuple[str, str], Row] = {}
        for key, ware in game.wares_on_sale.items():
            terms = words("setup-ware-terms", price=ware.price, aedile=ware_aedile_price(ware))
            rows["wares", key] = words.say(ware.name), terms
        for key, stipend in game.stipends.items():
            rows["stipends", key] = key, words("setup-stipend-terms", terms=terms_of(game, stipend))
        self.table.set_rows(rows)
        self._ui.enable(self.remove, bool(self.table.selected()), "why-no-row")
        self.setVisible(bool(rows))

    def _remove(self) -> None:
        setup, before, chosen = self._setup, self._setup.state, self.table.selected()
        kept = {
            kind: {key: one for key, one in getattr(before, kind).items() if (kind, key) not in chosen}
            for kind in ("wares", "stipends")
        }
        setup.edit(replace(before, **kept))
        restore = ("setup-restore", lambda: setup.start_from("rome", before, own_work=True))
        self._ui.notify(phrase("setup-removed", count=len(chosen)), actions=[restore], key=RESTORE_NOTICE)
