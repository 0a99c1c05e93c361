"""Founding a realm: a name, a colour, a flag and one cell to start from."""

from msgspec.structs import replace

from senate.forum import colours
from senate.forum.facts import CellsTaken, Founded, Restyled
from senate.forum.income import throw
from senate.forum.orders import Found, Restyle
from senate.forum.policies import Outcomes, Table, refuse
from senate.forum.world import World
from senate.kernel.ledger import BANK
from senate.kernel.names import fold, fresh_id
from senate.kernel.phrases import bad_input, phrase

LONGEST_ABBREVIATION = 5


def found(table: Table, order: Found) -> Outcomes:
    """Founding is free, and its post is that turn's roll."""
    world = table.world
    name, colour = " ".join(order.name.split()), _colour(order.colour)
    cell = _starting_cell(table, order)
    yield replace(order, name=name, colour=colour, start=cell)
    yield from _name_checks(table, name)
    yield from _colour_checks(world, colour)
    if "flag" in table.policies.customs and not order.flag:
        yield phrase("forum-remark-no-flag")
    yield from _site_checks(table, cell, order.granted_by)
    # A fallen realm's name may be taken up again; keeping its id keeps that name unambiguous.
    fallen = (key for key, realm in world.realms.items() if not realm.alive and fold(realm.name) == fold(name))
    state = next(fallen, None) or fresh_id(name, {BANK, *world.realms})
    yield Founded(state, name, colour, order.flag or "", order.post)
    yield CellsTaken(state, (cell,), "founding")
    yield from throw(table, state, order)


def restyle(table: Table, order: Restyle) -> Outcomes:
    realm = table.world.realms[order.state]
    name = " ".join((order.name or realm.name).split())
    colour = _colour(order.colour) if order.colour else realm.colour
    if name != realm.name:
        yield from _name_checks(table, name, order.state)
    if colour != realm.colour:
        yield from _colour_checks(table.world, colour, order.state)
    yield Restyled(order.state, name, colour, order.flag or realm.flag)


def _colour(text: str) -> str:
    colour = colours.read_colour(text)
    if colour is None:
        raise bad_input("forum-input-colour", word=text)
    return colour


def _name_checks(table: Table, name: str, state: str | None = None) -> Outcomes:
    if any(fold(realm.name) == fold(name) for key, realm in table.world.living.items() if key != state):
        yield refuse("name_taken", name=name)
    if "no_capitals" in table.policies.customs and name.isupper() and len(name) > LONGEST_ABBREVIATION:
        yield phrase("forum-remark-capitals")


def _colour_checks(world: World, colour: str, state: str | None = None) -> Outcomes:
    if reserved := colours.reserved_as(colour):
        yield refuse("colour_reserved", colour=reserved)
    if colours.distance(colour, colours.WASTELAND) < colours.SIMILAR:
        yield phrase("forum-remark-colour-of-wasteland")
    for key, realm in world.living.items():
        gap = colours.distance(colour, realm.colour)
        if key != state and gap < colours.SAME:
            yield refuse("colour_taken", state=realm.name)
        elif key != state and gap < colours.SIMILAR:
            yield phrase("forum-remark-colour-similar", state=realm.name)


def _site_checks(table: Table, cell: str, granted_by: str | None) -> Outcomes:
    world = table.world
    if cell in world.wasteland:
        yield refuse("wasteland", cells=world.cell_names([cell]))
    elif world.owners.get(cell, granted_by) != granted_by:
        yield refuse("not_neutral", cells=world.cell_names([cell]))
    yield from table.policies.site(world, cell, granted_by)


def _starting_cell(table: Table, order: Found) -> str:
    """The lawful cell nearest the middle of the place named, or else the middle itself, to be refused."""
    board, cells = table.world.board, table.world.cells_of(order.start)
    if not cells:
        raise bad_input("forum-refusal-no_cells")
    lawful = [cell for cell in cells if next(_site_checks(table, cell, order.granted_by), None) is None]
    return board.nearest(lawful or cells, board.centre(cells))
