"""Simple pages: QR sheets for joining, the desk's badge, and a page to try the printer with."""

from collections.abc import Iterable

from senate.handouts.handout import Handout, single
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.phrases import phrase
from senate.language import Words
from senate.views.card_reading import TRIAL_CODE
from senate_printables.blocks import Beside, Code, Heading, Item, Items, Paragraph, Ruler
from senate_printables.documents import CARD_HEIGHT, CARD_WIDTH, Badge, Masthead, Part, Sheet

RULER_LENGTH = 150


def join_sheet(title: str, links: Iterable[tuple[str, str, str]], words: Words, secret: bool = False) -> Handout:
    """A page for each heading, address and note."""
    warning = words("handout-staff-only") if secret else ""
    sheets = (
        Sheet(
            Masthead(heading, title, words("handout-join-footer"), warning),
            (Code(address, 105), Paragraph(address, "display"), Paragraph(""), Paragraph(note, "display")),
            most_pages=1,
        )
        for heading, address, note in links
    )
    return Handout(title, tuple(map(Part, sheets)), secret=secret)


def badge(words: Words) -> Handout:
    document = Badge(words("handout-badge-title"), words("handout-badge-subtitle"), words("handout-badge-note"))
    return single(words("handout-badge"), document)


def trial_page(words: Words) -> Handout:
    title = words("handout-trial")
    checks = (
        words("handout-trial-size", length=RULER_LENGTH),
        words("handout-trial-letters"),
        words("handout-trial-scan", text=TRIAL_CODE),
    )
    blocks = (
        Ruler(RULER_LENGTH, words("handout-trial-card", width=CARD_WIDTH, height=CARD_HEIGHT)),
        Beside((Heading(words("handout-trial-check")), Items(tuple(map(Item, checks)))), (Code(TRIAL_CODE, 20),)),
    )
    return single(title, Sheet(Masthead(title, words("handout-trial-subtitle")), blocks, most_pages=1))


def nothing_page(empty: Handout, edition: PublicSnapshot) -> Handout:
    """Says why a handout is empty, so that a script's file never keeps the last cycle's pages."""
    remarks = empty.remarks or (phrase("handout-nothing-public" if empty.apart else "handout-nothing"),)
    reasons = tuple(Paragraph(edition.words.say(remark), "display") for remark in remarks)
    page = Part(Sheet(edition.masthead(empty.title, edition.when), reasons))
    return Handout(empty.title, (page,), apart=empty.apart)
