"""The price list, as the template has it or as the rulebook prints it. Any other row is a ware."""

import re

from senate.kernel.names import Name, fold
from senate.language import LANGUAGES, words_for
from senate.rome.settings import Item
from senate.rome.state import Ware
from senate.scenario.directory import Directory
from senate.scenario.sheets.cells import Cells, exactly, is_blank
from senate.scenario.sheets.draft import Draft, identified
from senate.scenario.sheets.vocabulary import means, plain, spellings

_AEDILES_PRICE = re.compile(r"(?<=\d) ?\(\d+\)")
_PER_LENGTH = re.compile(r"[^\d*×]+[*×] ?| ?[*×][^\d*×]+")


def apply_prices(draft: Draft, rows: list[Cells], keep_unlisted: bool = True) -> None:
    known = Directory(
        {item.value: Name(item.value, {code: words_for(code)(f"item-{item}") for code in LANGUAGES}) for item in Item}
    )
    usual = Directory.of(
        text for item in Item for text in (*known.names[item].spellings(), *spellings(f"price-{item}"))
    )
    on_sale = Directory({key: ware.name for key, ware in draft.wares.items()})
    seen: dict[Item, Cells] = {}
    wares: list[Cells] = []
    for row in rows:
        if row.exported_as or _has_ware_id(row):
            wares.append(row)
            continue
        typed, price = row.text("item"), row.text("price")
        spelled = (item.value for item in Item if means(typed, f"price-{item}") or plain(typed) == plain(item))
        key = next(spelled, None) or next(iter(exactly(typed, known)), None)
        if key is None:
            # A slip in a rulebook's row must not leave its price unchanged and put a twin on sale.
            if not exactly(typed, on_sale) and (alike := usual.nearest(plain(typed), likeness=80)):
                row.problem("item", "sheets-item-alike", word=typed, guess=alike)
            else:
                wares.append(row)
            continue
        if is_blank(price):
            row.note("price", "sheets-price-kept", price=draft.prices[Item(key)])
            continue
        figures = _PER_LENGTH.sub("", _AEDILES_PRICE.sub("", price)).split("/")
        both = key == Item.SUPPLY and len(figures) == 2
        amounts = (
            zip((Item.SUPPLY, Item.SUPPLY_FAR), figures, strict=True) if both else [(Item(key), "/".join(figures))]
        )
        for item, figure in amounts:
            amount = row.as_whole("price", figure.strip(), draft.prices[item])
            if item in seen and amount != draft.prices[item]:
                row.problem("item", "sheets-listed-twice", word=typed, row=str(seen[item].number))
            seen.setdefault(item, row)
            draft.prices[item] = amount
    # Only a list with ids, as an export has, is known to hold every ware.
    whole = not keep_unlisted and any("id" in row.listing.columns for row in rows)
    _apply_wares(draft, wares, whole)


def _has_ware_id(row: Cells) -> bool:
    key = row.raw("id")
    return bool(key) and not key.isdigit() and fold(key) not in tuple(Item)


def _apply_wares(draft: Draft, rows: list[Cells], whole: bool) -> None:
    wares = {key: ware for key, ware in draft.wares.items() if not (whole and ware.listed)}
    names = {key: ware.name for key, ware in draft.wares.items()}
    for key, name, row in identified(rows, names, reserved=tuple(Item)):
        old, price = draft.wares.get(key, Ware(name, 0)), row.text("price")
        if key not in names:
            if is_blank(price):
                row.problem("price", "sheets-no-price", word=name)
            elif "discount" not in row:
                # A list that speaks of discounts was written for wares. In another, one may be a surprise.
                row.note("item", "sheets-ware-added", word=name)
        amount = old.price if is_blank(price) else row.as_whole("price", _AEDILES_PRICE.sub("", price), old.price)
        wares[key] = Ware(name, amount, row.flag("discount", old.discount))
    draft.wares = {key: wares[key] for key in (*draft.wares, *wares) if key in wares}
