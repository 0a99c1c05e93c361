"""The organisers' own wares, and who bought them."""

from msgspec import Struct

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.pickers import NumberBox
from senate.desktop.kit.table import Cell, RowTable, by_name
from senate.desktop.kit.ui import caption, plain_label, show_text
from senate.desktop.rome.treasury.books import LATEST_LINES
from senate.kernel.names import Name, fold, fresh_id
from senate.kernel.records import LARGEST_NUMBER
from senate.reports.rome import telling
from senate.reports.rome.journal import facts_in_force
from senate.reports.rome.payers import payer_of
from senate.rome.facts.money import WareBought
from senate.rome.settings import Item
from senate.rome.state import Game, Ware
from senate.rome.wares import SetWare, Unlist, ware_aedile_price

FORM = "ware"


class _Draft(Struct, frozen=True):
    ware: str | None = None
    """The one being changed."""
    name: str = ""
    price: int = 0
    discount: bool = True


class Wares(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self._editing: str | None = None
        self.name, self.price = ui.line_edit("wares-name-hint"), NumberBox(0, LARGEST_NUMBER)
        self.name.setMaxLength(200)
        self.price.setFixedWidth(100)
        self.discount, self.aedile = ui.checkbox("field-discount"), plain_label(role="strong")
        self.taken = plain_label(role="warn", wrap=True)
        self.save = ui.button("wares-add", self._save, "check", "primary")
        self.unlist = ui.button("wares-unlist", self._unlist, role="flat")
        self.cancel = ui.button("wares-cancel", lambda: self._fill(_Draft()), role="flat")
        self.table = RowTable(ui, ("field-ware", "field-list_price", "field-aedile_price", "wares-sold"), stretch=0)
        self.sales = RowTable(ui, ("field-entry", "wares-buyer", "wares-bought", "field-amount"), stretch=2)
        self._sales = framed(column(ui.label("wares-sales", "heading"), (self.sales, 1)))
        self.table.picked.connect(self._pick)
        self.sales.opened.connect(lambda key: console.jump("entry", str(key[0])))
        self.setLayout(
            column(
                ui.label("wares-title", "heading"),
                row((self.name, 1), self.price, self.discount),
                self.taken,
                row(self.save, self.unlist, self.cancel, None, self.aedile),
                *((self.table, 100), (self._sales, 100), None),
            )
        )
        self._fill(console.notepad.recall(FORM, _Draft) or _Draft())
        for changed in (self.name.textChanged, self.price.valueChanged, self.discount.toggled):
            changed.connect(self._show_form)
        for line in (self.name, self.price.lineEdit()):
            line.returnPressed.connect(self.save.click)

    def refresh(self) -> None:
        game, words = self.state, self.ui.words
        bought = facts_in_force(self.console.session.history, WareBought)
        rows = {}
        for key, ware in game.wares.items():
            name = Cell(words.say(ware.name))
            if not ware.listed:
                name = Cell(words("wares-off-sale", name=ware.name), 1, tone="muted")
            sold = sum(dated.fact.quantity for dated in bought if dated.fact.ware == key)
            rows[key] = (name, ware.price, ware_aedile_price(ware), sold)
        self.table.set_rows(by_name(rows))
        self.table.setVisible(bool(rows))
        self._sales.setVisible(bool(bought))
        chosen = [dated for dated in bought if self._editing in (None, dated.fact.ware)]
        self.sales.set_rows(
            {
                (dated.entry, dated.position): (
                    *(dated.entry, words.say(payer_of(game, dated.fact))),
                    *(words.say(telling.purpose(game, dated.fact)), dated.fact.amount),
                )
                for dated in reversed(chosen if self._editing else chosen[-LATEST_LINES:])
            }
        )
        self._show_form()

    def _pick(self) -> None:
        if key := next(iter(self.table.selected()), None):
            ware = self.state.wares[key]
            self._fill(_Draft(key, self.ui.say(ware.name), ware.price, ware.discount))

    def _fill(self, draft: _Draft) -> None:
        self._editing = draft.ware
        self.name.setText(draft.name)
        self.price.setValue(draft.price)
        self.discount.setChecked(draft.discount)
        if draft.ware is None:
            self.table.clearSelection()
        self.invalidate()

    def _draft(self) -> _Draft:
        editing = self._editing if self._editing in self.state.wares else None
        return _Draft(editing, self.name.text().strip(), self.price.value(), self.discount.isChecked())

    def _show_form(self) -> None:
        draft, words, wares = self._draft(), self.ui.words, self.state.wares
        self.console.notepad.keep(FORM, None if draft == _Draft() else draft)
        others = (ware.name for key, ware in wares.items() if key != draft.ware)
        taken = any(fold(draft.name) in map(fold, name.spellings()) for name in others)
        show_text(self.taken, words("wares-name-taken") if taken else "")
        lower = ware_aedile_price(Ware(Name(draft.name), draft.price, draft.discount))
        self.aedile.setText(words("wares-aedile-pays", amount=lower) if draft.price else "")
        was = wares.get(draft.ware or "")
        self.save.setText(caption(words("wares-add" if not was else "wares-save" if was.listed else "wares-relist")))
        self.ui.enable(self.save, bool(draft.name) and not taken, "wares-name-taken" if taken else "why-no-name")
        self.unlist.setVisible(bool(was and was.listed))
        self.cancel.setVisible(bool(was))

    def _save(self) -> None:
        draft = self._draft()
        key = draft.ware or fresh_id(draft.name, {*map(fold, self.state.wares), *Item})
        self.console.run(SetWare(key, draft.name, draft.price, draft.discount), self._start_afresh)

    def _unlist(self) -> None:
        self.console.run(Unlist(self._editing or ""), self._start_afresh)

    def _start_afresh(self, _: object) -> None:
        self._fill(_Draft())
        self.name.setFocus()
