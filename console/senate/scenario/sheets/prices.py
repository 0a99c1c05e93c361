"""The price list, as the template has it or as the rulebook prints it."""

import re

from senate.kernel.names import Name
from senate.language import LANGUAGES, words_for
from senate.rome.settings import Item
from senate.scenario.directory import Directory
from senate.scenario.sheets.cells import Cells, is_blank
from senate.scenario.sheets.draft import Draft
from senate.scenario.sheets.vocabulary import means, plain

_AEDILES_PRICE = re.compile(r"(?<=\d) ?\(\d+\)")
_PER_LENGTH = re.compile(r"[^\d*×]+[*×] ?| ?[*×][^\d*×]+")


def apply_prices(draft: Draft, rows: list[Cells]) -> None:
    known = Directory(
        {item.value: Name(item.value, {code: words_for(code)(f"item-{item}") for code in LANGUAGES}) for item in Item}
    )
    seen: dict[Item, Cells] = {}
    for row in rows:
        typed, price = row.text("item"), row.text("price")
        spelled = (item.value for item in Item if means(typed, f"price-{item}") or plain(typed) == plain(item))
        key = next(spelled, None) or row.resolve("item", typed, known, "item")
        if key is None:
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
