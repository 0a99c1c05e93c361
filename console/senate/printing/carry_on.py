"""The whole position, for finishing the game by hand. Holds every secret of play but the seed."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from senate.handouts.handout import NOTHING, Handout, number_text
from senate.kernel.log import Entry
from senate.printing.carry_on_hall import hall_sections
from senate.printing.edition import Edition
from senate.printing.payouts import payout_tables
from senate.reports.narration import account_of_entry
from senate.reports.rome.debts import debts, purpose
from senate.reports.rome.revisions import subject_of
from senate.reports.rome.rulings import rulings_in_words
from senate.reports.rome.telling import signed
from senate.rome.battle.checkers import armies
from senate.rome.battle.retreat import retreats_owed
from senate.rome.battle.stage import stage_of
from senate.rome.facts.people import DetailSet
from senate.rome.prices import aedile_price
from senate.rome.senators import office_name
from senate.rome.settings import Item as Priced
from senate.rome.state import SIDES, STATE, Senator
from senate.rome.supply import supply_items
from senate.rome.wares import ware_aedile_price
from senate_printables.blocks import Beside, Block, Cell, Column, Heading, Item, Items, Strong, Table, Tick
from senate_printables.documents import Part, Sheet

LATEST_ENTRIES = 5
_MOST_DEBTS = 10
"""More go into tables, as on the pay-out list."""


def carry_on_sheet(edition: Edition) -> Handout:
    words, title = edition.words, edition.words("handout-carry-on")
    sections = (_situation, _debts, _battles, _money, hall_sections, _units, _provinces, _rulings, _latest)
    content = tuple(block for section in sections for block in section(edition))
    entries = str(len(edition.session.history.entries))
    subtitle = words("handout-carry-subtitle", when=edition.when, entry=entries)
    return Handout(title, (Part(Sheet(edition.masthead(title, subtitle, secret=True), content)),), secret=True)


def _items(lines: Iterable[str]) -> Items:
    return Items(tuple(map(Item, lines)))


def _situation(edition: Edition) -> Iterator[Block]:
    words, game, name = edition.words, edition.game, edition.name
    lines = [
        words("handout-carry-first", first=game.first, later=game.first_next_cycle or game.first),
        words("handout-carry-quota", quota=game.quota),
        words("handout-carry-lots", percent=game.rulings.disband_percent),
    ]
    for one, other in game.alliances:
        lines.append(words("handout-carry-allies", one=name("faction", one), other=name("faction", other)))
    for faction, origin in dict.fromkeys((attack.faction, attack.origin) for attack in game.attacks):
        lines.append(words("handout-carry-attack", faction=name("faction", faction), origin=name("province", origin)))
    if game.disbanded:
        lines.append(words("handout-carry-disbanded", units=game.disbanded))
    yield _items(lines)


def _debts(edition: Edition) -> Iterator[Block]:
    words, owed = edition.words, debts(edition.session)
    if len(owed) > _MOST_DEBTS:
        yield Heading(words("handout-carry-debts"))
        yield from (
            replace(each, look="dense") if isinstance(each, Table) else each for each in payout_tables(edition, owed)
        )
        return
    lines = [
        words(
            "handout-carry-owed" if debt.amount > 0 else "handout-carry-due",
            account=edition.name("account", debt.account),
            amount=abs(debt.amount),
            what=purpose(edition.game, debt),
        )
        for debt in owed
    ]
    if lines:
        yield Heading(words("handout-carry-debts"))
        yield _items(lines)


def _battles(edition: Edition) -> Iterator[Block]:
    words, game = edition.words, edition.game
    for province in edition.in_order("province", game.battles):
        battle = game.battles[province]
        stage = words(f"stage-{stage_of(game, battle)}")
        yield Heading(f"{words('handout-battle-title', province=edition.name('province', province))} · {stage}")
        lines = []
        for side, army in armies(game, battle).items():
            pieces = words("handout-checkers", pieces=army.pieces)
            lines.append(f"{words(f'side-{side}')}: {words.say(army.units) or NOTHING}; {pieces}")
        if battle.winner and battle.left:
            lines.append(words(f"handout-battle-winner-{battle.winner}"))
            lines += (f"{words(f'handout-battle-left-{s}')}: {n}" for s, n in zip(SIDES, battle.left, strict=True))
        if battle.lots_owed:
            lines.append(words("handout-carry-lots-owed", units=battle.lots_owed))
        for unit, options in retreats_owed(game, battle).items():
            lines.append(words("handout-carry-retreat", unit=unit, options=edition.names("province", options)))
        yield _items(lines)


def _money(edition: Edition) -> Iterator[Block]:
    words, game = edition.words, edition.game
    accounts: list[tuple[Cell, ...]] = []
    for key in (STATE, *edition.in_order("senator", game.senators)):
        senator, balance = game.senators.get(key), game.balances.get(key, 0)
        role = words("handout-carry-retired") if senator and senator.retired else _standing(edition, senator)
        accounts.append((edition.name("account", key), role, Strong(number_text(balance))))
    prices = tuple((words(f"item-{item}"), str(game.prices[item]), str(aedile_price(game, item))) for item in Priced)
    prices += tuple(
        (words.say(ware.name), str(ware.price), str(ware_aedile_price(ware))) for ware in game.wares_on_sale.values()
    )
    right = partial(edition.column, align="right")
    account_columns = (
        edition.column("field-account", 3),
        edition.column("field-office", 2.4),
        right("field-balance", 1.2),
    )
    price_columns = (edition.column("field-item", 4), right("handout-prices-list"), right("handout-prices-aedile", 1.1))
    yield Beside(
        (Heading(words("table-accounts")), Table(account_columns, tuple(accounts), "dense")),
        (Heading(words("table-prices")), Table(price_columns, prices, "dense")),
    )


def _standing(edition: Edition, senator: Senator | None) -> str:
    if senator is None:
        return ""
    offices = edition.words.say(tuple(map(office_name, senator.offices)))
    return "; ".join(filter(None, (offices, senator.party, "" if senator.present else edition.words("papers-away"))))


def _units(edition: Edition) -> Iterator[Block]:
    words, game, name = edition.words, edition.game, edition.name
    supply = supply_items(game, tuple(game.legions))
    rows: list[tuple[Cell, ...]] = []
    for key, unit in (game.legions | game.units).items():
        notes = [words.say(unit.name)] if unit.name else []
        if unit.march.spent:
            notes.append(words("handout-carry-spent"))
        elif unit.march.steps:
            notes.append(words("handout-carry-steps", steps=unit.march.steps, rough=unit.march.off_road))
        notes += (
            words("handout-carry-old-loyalty", commander=name("senator", commander), loyalty=signed(loyalty))
            for commander, loyalty in unit.loyalties.items()
            if commander != unit.commander and loyalty
        )
        legion: tuple[Cell, ...] = ("",) * 4
        if key in supply:
            price = str(game.prices[supply[key]])
            legion = (name("senator", unit.commander), signed(unit.loyalty), price, Tick(unit.supplied))
        place = (name("faction", unit.faction), name("province", unit.province))
        rows.append((Strong(key), *place, *legion, "; ".join(notes)))
    columns = (
        edition.column("field-unit", 0.9),
        edition.column("field-faction", 1.7),
        edition.column("field-province", 1.7),
        edition.column("field-commander", 2.3),
        edition.column("field-loyalty", 1.35, "centre"),
        edition.column("handout-supply", 1.35, "centre"),
        edition.column("field-supplied", 1.1, "centre"),
        edition.column("handout-carry-notes", 2.2),
    )
    if rows:
        yield Heading(words("table-units"))
        yield Table(columns, tuple(rows), "dense")


def _provinces(edition: Edition) -> Iterator[Block]:
    words, game, atlas = edition.words, edition.game, edition.game.atlas
    rows: list[tuple[Cell, ...]] = []
    for key in edition.in_order("province", game.provinces):
        land, routes = game.provinces[key], atlas.overseas[key]
        flags = {"home": land.home, "built": land.built, "raised": land.raised, "idle": not land.producing}
        flags["bounty"] = land.bounty_paid and game.rulings.bounty_once
        notes = [words.say(land.goods)] if land.goods else []
        notes += (words(f"handout-carry-{flag}") for flag, holds in flags.items() if holds)
        if land.capture:
            notes.append(words("handout-carry-captured", cycle=land.capture.cycle, roman=land.capture.from_romans))
        seas = (f"{edition.name('province', to)} ({routes[to].length})" for to in edition.in_order("province", routes))
        ways = [words.say(edition.names("province", atlas.neighbours[key]))]
        ways += [words("handout-carry-by-sea", routes=tuple(seas))] if routes else []
        owner = edition.name("faction", land.owner)
        built = (str(land.level), Tick(land.road), Tick(land.fort))
        rows.append(
            (Strong(edition.name("province", key)), owner, *built, ", ".join(notes), "; ".join(filter(None, ways)))
        )
    columns = (
        edition.column("field-province", 1.9),
        edition.column("field-owner", 1.6),
        edition.column("handout-carry-level", 0.7, "centre"),
        edition.column("handout-carry-road", 0.8, "centre"),
        edition.column("handout-carry-fort", 0.8, "centre"),
        edition.column("handout-carry-notes", 2.1),
        edition.column("handout-carry-ways", 5),
    )
    yield Heading(words("table-provinces"))
    yield Table(columns, tuple(rows), "dense")


def _rulings(edition: Edition) -> Iterator[Block]:
    say = edition.words.say
    rows = tuple((say(each.title), Strong(say(each.in_force))) for each in rulings_in_words(edition.game.rulings))
    columns, half = (Column("", 2), Column("", 1, "right")), len(rows) // 2
    yield Heading(edition.words("handout-carry-rulings"))
    yield Beside((Table(columns, rows[:half], "dense"),), (Table(columns, rows[half:], "dense"),))


def _latest(edition: Edition) -> Iterator[Block]:
    history, words = edition.session.history, edition.words

    def told(entry: Entry) -> str:
        """Real names, notes and briefs aren't needed to play on."""
        facts = (fact for act in subject_of(history, entry).acts for fact in act.facts)
        personal = any(isinstance(fact, DetailSet) for fact in facts)
        return words("log-private") if personal else account_of_entry(history, entry).headline(words)

    if rows := tuple((str(entry.number), told(entry)) for entry in history.entries[-LATEST_ENTRIES:]):
        yield Heading(words("handout-carry-latest"))
        yield Table((Column("", 1, "right"), Column("", 12)), rows, "dense")
