"""Any game's log, to browse and search. Nothing is worded until it is asked for, so a long log costs little."""

import re
from collections.abc import Callable
from typing import Any, Literal, get_args

from msgspec import Struct

from senate.kernel.fields import fields_of
from senate.kernel.history import History
from senate.kernel.ledger import Payment
from senate.kernel.log import Act, Entry, EntryKind
from senate.kernel.lots import LotDrawn
from senate.kernel.names import Name, alphabetical, fold
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Rulebook
from senate.kernel.syntax import write_order
from senate.language import Words
from senate.reports import narration
from senate.reports.entries import is_undone
from senate.rome.state import Game

Trait = Literal["undone", "struck", "amended", "override", "by_hand", "in_force", "payment", "lot"]
TRAITS: tuple[Trait, ...] = get_args(Trait)

_NUMERAL = re.compile(r"\d+|[ivxl]+")


class Date(Struct, frozen=True):
    round: int
    """The cycle, or a forum game's turn."""
    phase: str | None = None

    @property
    def round_title(self) -> Phrase:
        return phrase("history-cycle" if self.phase else "history-turn", number=str(self.round))

    @property
    def title(self) -> Phrase:
        if self.phase is None:
            return self.round_title
        return phrase("history-date", cycle=self.round_title, phase=phrase(f"phase-{self.phase}"))


class Query(Struct, frozen=True):
    text: str = ""
    trait: Trait | None = None
    order: type[Order] | None = None
    operator: str | None = None
    round: int | None = None


def date_of(state: Any) -> Date:
    return Date(state.cycle, state.phase) if isinstance(state, Game) else Date(state.turn)


def order_titles(rulebook: Rulebook[Any], words: Words) -> dict[type[Order], str]:
    titles = {kind: words.say(narration.order_title(rulebook, kind)) for kind in rulebook.orders}
    return dict(sorted(titles.items(), key=lambda item: alphabetical(item[1])))


class Logbook:
    """Call `follow` after each change to the game."""

    def __init__(self, history: History[Any]) -> None:
        self.history = history
        self.dates = [date_of(history.opening)]
        """As play stood after each entry, by its number."""
        self.operators: set[str] = set()
        self._standing: set[int] = set()
        self._amendments: list[Entry] = []
        self._rewritten: dict[int, tuple[int, Act]] = {}
        self._searchable: dict[int, str] = {}
        self._language = ""
        self._names: dict[tuple[str, str], Name] = {}
        fields = (field for fact in history.rulebook.facts for field in fields_of(fact))
        self._named_kinds = {field.kind for field in fields if field.shape == "reference"}

    def __len__(self) -> int:
        return len(self.dates) - 1

    def follow(self) -> None:
        history = self.history
        for entry in history.entries[len(self) :]:
            self.dates.append(self._date_after(entry))
            self.operators.add(entry.operator)
            if entry.kind is EntryKind.AMEND:
                self._amendments.append(entry)
        self._standing = history.standing()
        standing = (entry for entry in self._amendments if entry.number in self._standing)
        before, self._rewritten = self._rewritten, {a.entry: (e.number, a) for e in standing for a in e.acts}
        for number in {*before, *self._rewritten}:
            self._searchable.pop(number, None)
        state, directory = history.state, history.rulebook.directory
        names = {(kind, key): name for kind in self._named_kinds for key, name in directory(state, kind).items()}
        if any(self._names.get(key, name) != name for key, name in names.items()):
            self._searchable.clear()
        self._names |= names

    def act(self, entry: Entry) -> Act | None:
        """An order as it stands after any amendments; `None` for other entries."""
        if entry.kind is not EntryKind.ORDER:
            return None
        return self._rewritten[entry.number][1] if entry.number in self._rewritten else entry.acts[0]

    def amended_by(self, entry: Entry) -> int | None:
        return self._rewritten[entry.number][0] if entry.number in self._rewritten else None

    def account(self, entry: Entry) -> narration.Account:
        """What an entry now stands for. A struck one is told as it was written."""
        act = self.act(entry)
        if act and act.order:
            return narration.account_of_act(self.history.rulebook, self.history.state, act)
        return narration.account_of_entry(self.history, entry)

    def province_of(self, number: int) -> str | None:
        """The last province that an entry's facts name."""
        act = self.act(self.history.entry(number)) if number else None
        fields = ((fact, field) for fact in (act.facts if act else ()) for field in fields_of(type(fact)))
        named = [getattr(fact, field.attribute) for fact, field in fields if field.kind == "province"]
        places = [place for value in named for place in (value if isinstance(value, tuple) else (value,)) if place]
        return places[-1] if places else None

    def has(self, entry: Entry, trait: Trait) -> bool:
        act = self.act(entry)
        order, facts = (act.order, act.facts) if act else (None, ())
        match trait:
            case "undone":
                return is_undone(entry, self._standing)
            case "struck":
                return act is not None and order is None
            case "amended":
                return entry.kind is EntryKind.AMEND or (order is not None and entry.number in self._rewritten)
            case "override":
                return bool(order and order.override)
            case "by_hand":
                return bool(order and order.by_hand) or any(getattr(fact, "by_hand", False) for fact in facts)
            case "in_force":
                return order is not None and entry.number in self._standing
            case "payment" | "lot":
                return any(isinstance(fact, Payment if trait == "payment" else LotDrawn) for fact in facts)

    def marks(self, entry: Entry) -> list[tuple[Trait, Phrase]]:
        """What sets an entry apart from ordinary play."""
        act, by = self.act(entry), self.amended_by(entry)
        reason = act and act.order and act.order.override
        wordings: dict[Trait, Phrase | None] = {
            "undone": phrase("log-undone"),
            "struck": phrase("history-struck-by", entry=str(by)),
            "amended": phrase("history-amended-by", entry=str(by)) if by else phrase("history-is-amendment"),
            "override": phrase("log-override", reason=reason or ""),
            "by_hand": phrase("log-by-hand"),
        }
        return [(trait, wording) for trait, wording in wordings.items() if wording and self.has(entry, trait)]

    def matcher(self, query: Query, words: Words) -> Callable[[int], bool]:
        """Every word must occur. A numeral must occur whole, so that VII does not find VIII."""
        if words.language != self._language:
            self._language, self._searchable = words.language, {}
        terms = [
            re.compile(rf"\b{term}\b" if _NUMERAL.fullmatch(term) else re.escape(term))
            for term in fold(query.text).split()
        ]

        def matches(number: int) -> bool:
            entry = self.history.entries[number - 1]
            return (
                query.operator in (None, entry.operator)
                and query.round in (None, self.dates[number].round)
                and (query.trait is None or self.has(entry, query.trait))
                and (query.order is None or self._holds(entry, query.order))
                and all(term.search(self._text(entry, words)) for term in terms)
            )

        return matches

    def _holds(self, entry: Entry, kind: type[Order]) -> bool:
        """As its order, or as an item of its batch."""
        act = self.act(entry)
        order = act and (act.order or entry.acts[0].order)
        return any(type(one) is kind for one in (order, *getattr(order, "items", ())))

    def _text(self, entry: Entry, words: Words) -> str:
        if entry.number not in self._searchable:
            act = self.act(entry)
            order = [write_order(act.order)] if act and act.order else []
            parts = (str(entry.number), entry.operator, *self.account(entry).in_full(words), *order)
            self._searchable[entry.number] = fold(" ".join(parts))
        return self._searchable[entry.number]

    def _date_after(self, entry: Entry) -> Date:
        if entry.kind in (EntryKind.UNDO, EntryKind.REDO) and entry.target:
            return self.dates[entry.target - (entry.kind is EntryKind.UNDO)]
        act, milestones = entry.acts[0], self.history.rulebook.milestones
        ordinary = entry.kind is EntryKind.ORDER and act.order and not act.order.by_hand
        if ordinary and not any(isinstance(fact, milestones) for fact in act.facts):
            return self.dates[-1]
        return date_of(self.history.state_at(entry.number))
