"""A log entry as plain data."""

from collections.abc import Container
from datetime import datetime
from typing import Any

import msgspec

from senate.kernel.history import History
from senate.kernel.log import Entry, EntryKind
from senate.kernel.syntax import write_order
from senate.language import Words
from senate.reports import narration


def is_undone(entry: Entry, standing: Container[int]) -> bool:
    """`standing` is `History.standing()`."""
    return entry.kind in (EntryKind.ORDER, EntryKind.AMEND) and entry.number not in standing


def entry_record(history: History[Any], entry: Entry, standing: Container[int], words: Words) -> dict[str, Any]:
    account = narration.account_of_entry(history, entry)
    order = entry.acts[0].order if entry.acts else None
    undone = is_undone(entry, standing)
    return {
        "entry": entry.number,
        "time": datetime.fromtimestamp(entry.time).astimezone().isoformat(timespec="seconds"),
        "operator": entry.operator,
        "post": entry.post or None,
        "kind": entry.kind.value,
        "target": entry.target,
        "order": order and write_order(order),
        "override": order and order.override,
        "by_hand": bool(order and order.by_hand),
        "undone": undone,
        "cost": account.cost,
        "payout": account.payout,
        "message": account.headline(words),
        "receipt": [words.say(line) for line in account.receipt],
        "marks": [*map(words.say, narration.marks(entry)), *([words("log-undone")] if undone else [])],
        "facts": [msgspec.to_builtins(fact) for act in entry.acts for fact in act.facts],
    }
