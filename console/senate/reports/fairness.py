"""All that a suspicious player may ask about a game's chances."""

from typing import Any

from msgspec import Struct

from senate.kernel.chances import Series, Settling
from senate.kernel.lots import lot_value
from senate.kernel.names import Name
from senate.language import Words
from senate.reports.narration import namer
from senate.reports.tables import Table
from senate.rome.ties import office_contested
from senate.session import REVEALS, Reveal, Session
from senate.storage.problems import clock_time
from senate.storage.restoring import RESTORES, Restore

_COLUMNS = ("entry", "whose", "subject", "value", "threshold", "outcome", "stands", "matches", "remark")


class Audited(Struct, frozen=True):
    """One settling of a chance. The field names are keys of `senate verify --json`."""

    entry: int
    party: str
    places: tuple[str, ...]
    by_hand: bool
    subjects: tuple[str, ...]
    values: tuple[int, ...]
    threshold: int | None
    outcome: str
    stands: bool
    ok: bool
    """Its numbers follow from the seed."""
    replaces: int | None
    """The entry whose outcome it changed."""
    override: str | None


def audit(session: Session[Any], seed: str) -> list[Audited]:
    """Every chance ever settled, in the order of the log."""
    found = (
        _audited(series, settling, before, seed)
        for series in session.history.lots_seen.series
        for before, settling in zip((None, *series.settlings), series.settlings, strict=False)
    )
    return sorted(found, key=lambda row: row.entry)


def early_reveals(session: Session[Any]) -> list[Reveal]:
    """The times that the seed was shown and play then went on."""
    reveals = sorted(session.records(REVEALS).values(), key=lambda reveal: reveal.after_entry)
    return [reveal for reveal in reveals if reveal.after_entry < len(session.history.entries)]


def restores(session: Session[Any]) -> list[Restore]:
    return sorted(session.records(RESTORES).values(), key=lambda restore: restore.time)


def audit_table(session: Session[Any], rows: list[Audited], title: str, words: Words) -> Table:
    name = namer(session.rulebook, session.state)

    def whose(row: Audited) -> str:
        owner, _, kind = row.party.rpartition("/")
        if office := office_contested(row.party):
            return words.say(name("office", office))
        if session.rulebook.name == "rome":
            return words.say((Name(row.party), *(name("province", place) for place in row.places)))
        return words(f"fairness-{kind}", state=name("state", owner), cells=tuple(name("cell", p) for p in row.places))

    def outcome(row: Audited) -> str:
        if office_contested(row.party) and row.outcome:
            return words.say(tuple(name("senator", key) for key in row.outcome.split(",")))
        return words("fairness-outcome", outcome=row.outcome.lstrip("=") or "none")

    def cells(row: Audited) -> tuple[int | str, ...]:
        return (
            row.entry,
            whose(row),
            "\n".join(row.subjects) or (words("fairness-by-hand") if row.by_hand else ""),
            " ".join(map(str, row.values)),
            "" if row.threshold is None else f"≤ {row.threshold}",
            outcome(row),
            words("word-yes" if row.stands else "word-no"),
            words("word-yes" if row.ok else "word-no") if row.values else "",
            _remark(row, words),
        )

    return Table(title, tuple(words(f"fairness-column-{column}") for column in _COLUMNS), tuple(map(cells, rows)))


def reveal_warning(reveal: Reveal, rows: list[Audited], words: Words) -> str:
    later = sum(row.entry > reveal.after_entry and bool(row.values) for row in rows)
    return words("fairness-revealed", later=later, **_occasion(reveal))


def restore_warning(restore: Restore, words: Words) -> str:
    return words("fairness-restored", loss=restore.loss, **_occasion(restore))


def _occasion(record: Reveal | Restore) -> dict[str, str]:
    return {"entry": str(record.after_entry), "time": clock_time(record.time), "operator": record.operator or "—"}


def _audited(series: Series, settling: Settling, before: Settling | None, seed: str) -> Audited:
    chance, order = settling.chance, settling.act.order
    was = before.chance if before else chance
    changed = was.outcome != chance.outcome or (was.lots and chance.lots and was.lots != chance.lots)
    return Audited(
        entry=settling.entry,
        party=chance.parties[0],
        places=chance.stakes,
        by_hand=bool(chance.outcome) and not chance.lots,
        subjects=tuple(lot.subject for lot in chance.lots),
        values=tuple(lot.value for lot in chance.lots),
        threshold=chance.lots[0].threshold if chance.lots and chance.outcome in ("disbanded", "survives") else None,
        outcome=chance.outcome,
        stands=series.in_force is settling,
        ok=all(lot.value == lot_value(seed, lot.subject, lot.sides) for lot in chance.lots),
        replaces=before.entry if before and changed else None,
        override=order.override if order else None,
    )


def _remark(row: Audited, words: Words) -> str:
    override = words("log-override", reason=row.override) if row.override else ""
    if row.replaces is None:
        return override
    return f"{words('fairness-replaces', entry=str(row.replaces))} {override or words('fairness-unmarked')}"
