"""The Acta as it is printed."""

from senate.handouts.handout import Handout
from senate.handouts.newspaper.items import Item, items_of, lead_of
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.phrases import phrase
from senate.rome.levy import numeral
from senate_printables.documents import Article, Gazette, Part


def acta(edition: PublicSnapshot) -> Handout:
    """The reported cycle's public news, and whatever the Senate has decided since."""
    words, cycle, items = edition.words, edition.past.cycles.start, items_of(edition)

    def article(item: Item) -> Article:
        assert item.wording
        section = words(f"acta-section-{item.section}", cycle=item.edit.cycle)
        return Article(item.wording.headline.strip(), item.wording.text.strip(), section)

    lead = lead_of(items, cycle)
    masthead = edition.masthead(words("handout-acta-title"), words("handout-acta-subtitle", cycle=cycle))
    others = tuple(article(item) for item in items if item.printed and item is not lead)
    gazette = Gazette(masthead, words("acta-issue", number=numeral(cycle)), article(lead) if lead else None, others)
    outdated = sum(item.outdated and not item.edit.struck for item in items)
    remarks = (phrase("acta-outdated", count=outdated),) if outdated else ()
    return Handout(words("handout-acta"), (Part(gazette),), remarks=remarks)
