"""Private letters, printed on one side. The bottom edge folds up to a line under the name, and covers all else."""

from functools import partial

from senate_printables.documents import UNPRINTABLE, Letter, Letters
from senate_printables.flow import flow
from senate_printables.fonts import Face
from senate_printables.ornaments import divider, meander, seal
from senate_printables.pen import BLACK, WHITE, Box, Page, Pen
from senate_printables.strips import Strip, draw_strips, paginate
from senate_printables.text import Style

FLAP_EDGE = 56
"""From the top of the page, where the bottom edge lies once it is folded."""
_SLACK = 11
"""Left blank under that edge, for a careless fold and a staple."""
_MARGIN, _FOOT = 18, 8
_SCALES = (1.15, 1, 0.94, 0.88, 0.82, 0.76)
_SMALL = Style(Face.SANS, 7.5, grey=0.2)


def letter_pages(document: Letters, width: float, height: float) -> list[Page]:
    """No page holds two letters, and every page of a long one is addressed and folded by itself."""
    top = FLAP_EDGE + _SLACK
    inside = Box(_MARGIN, top, width - 2 * _MARGIN, height - UNPRINTABLE - _FOOT - top)

    def draw(pen: Pen, letter: Letter, strips: list[Strip], scale: float, folio: str) -> None:
        pen.stamp(("letter", document.warning), partial(_draw_stationery, document=document, inside=inside))
        pen.fill(
            letter.addressee, Style(Face.BOLD, 25, 0.02, spacing=1.1), Box(inside.x + 24, 21, inside.width - 48, 22)
        )
        pen.fill(folio, Style(Face.BOLD, 14), Box(inside.right - 20, 21, 20, 22))
        if not folio:
            seal(pen, (inside.right - 10, 32), 9.5)
        draw_strips(pen, strips, inside.x, inside.y, scale)

    pages = []
    for letter in document.letters:
        leaves, scale = _leaves(letter, inside)
        for number, strips in enumerate(leaves, 1):
            folio = f"{number} / {len(leaves)}" if len(leaves) > 1 else ""
            pages.append(Page(width, height, partial(draw, letter=letter, strips=strips, scale=scale, folio=folio)))
    return pages


def _leaves(letter: Letter, inside: Box) -> tuple[list[list[Strip]], float]:
    """One sheet if that is legible, or else as many as it takes at the usual size."""

    def set_at(scale: float) -> tuple[list[list[Strip]], float]:
        return paginate(flow(letter.blocks, inside.width / scale), inside.height / scale, inside.height / scale), scale

    return next((attempt for attempt in map(set_at, _SCALES) if len(attempt[0]) == 1), None) or set_at(1)


def _draw_stationery(pen: Pen, document: Letters, inside: Box) -> None:
    x, _, width, _ = inside
    pen.box(Box(x, UNPRINTABLE, width, 6.5), BLACK)
    pen.fill(document.warning.upper(), Style(Face.SANS_BOLD, 9, 0.1, WHITE), Box(x + 3, UNPRINTABLE, width - 6, 6.5))
    seal(pen, (x + 10, 32), 9.5)
    meander(pen, Box(x, 44.5, width, 3.2))
    pen.fill(document.instructions, Style(Face.ITALIC, 9), Box(x, FLAP_EDGE - 6, width, 5))
    pen.lines([((0, FLAP_EDGE), (width + 2 * x, FLAP_EDGE))], 0.25, dash=(1.5, 1.5))
    divider(pen, x, inside.bottom + 2, width)
    pen.fill(document.footer, _SMALL, Box(x, inside.bottom + 3, width, _FOOT - 3))
