"""The till's typed line, and what it offers to put in the basket."""

from PySide6.QtCore import Signal

from senate.desk.wares import Offer, offers, why_no_offers
from senate.desktop.console import Console
from senate.desktop.desk.prompt import Prompt
from senate.rome.state import Game


class OfferPrompt(Prompt):
    offer_taken = Signal(object)
    """With a `Basket` of what to add."""
    finished = Signal()
    """Enter, with nothing more to add."""

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console.ui, "desk-till-add")
        self._console, self._suggests = console, True
        self._offers: list[Offer] = []
        self.textChanged.connect(self._offer)
        self.entered.connect(self._entered)
        self.rows.itemClicked.connect(self._take)

    def refresh(self, *, suggests: bool) -> None:
        """If it `suggests`, there are offers even before anything is typed."""
        self._suggests = suggests
        # The wares' buttons take their room from the list of offers, not from the bill.
        self.rows.setMaximumHeight(96 if self._console.state.wares_on_sale else 140)
        self._offer()

    def _offer(self) -> None:
        game, say = self._console.state, self._console.ui.say
        typed, before = bool(self.text().strip()), [offer.title for offer in self._offers]
        self._offers = offers(game, self.text()) if typed or self._suggests else []
        titles = [say(offer.title) for offer in self._offers]
        same = before == [offer.title for offer in self._offers]
        current = self.rows.currentRow() if same else 0 if typed and titles else -1
        self.set_rows(titles or [say(why_no_offers(game, self.text()))], current)
        self.rows.setVisible(typed or bool(titles))

    def _entered(self) -> None:
        if self._offers and (self.text().strip() or self.rows.currentRow() >= 0):
            self._take()
        elif not self._suggests and not self.text().strip():
            self.finished.emit()

    def _take(self) -> None:
        if self._offers:
            offer = self._offers[max(self.rows.currentRow(), 0)]
            self.clear()
            self.offer_taken.emit(offer.basket)
