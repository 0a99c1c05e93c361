"""A forum map's pages: the cell, and its regions, countries and seas."""

from functools import partial

from senate.desktop.editor.document import Document
from senate.desktop.editor.fields import Form, Get, Put, attribute
from senate.desktop.editor.pages import Page, PlacePage, Roster, names_in
from senate.desktop.editor.paint_tools import GROUPINGS
from senate.desktop.kit.table import Row
from senate.forum.board import Board
from senate.kernel.names import Name
from senate.scenario.editing import forum


def board_pages(document: Document) -> dict[str, Page]:
    return {"cell": PlacePage(document, _fill_cell)} | {kind: _roster(document, kind) for kind in GROUPINGS}


def _fill_cell(form: Form) -> None:
    def feature(kind: forum.Feature) -> tuple[str, Get, Put]:
        return (
            f"editor-feature-{kind}",
            lambda board, cell: forum.has_feature(board, kind, cell),
            lambda board, cell, present: forum.with_feature(board, kind, [cell], present),
        )

    def move(board: Board, cell: str, region: str | None) -> Board:
        return forum.painted(board, "regions", region or board.region_of[cell], [cell], inside=region is not None)

    def city_name(board: Board, cell: str) -> Name | None:
        return board.cities[cell].name if cell in board.cities else None

    regions = names_in(form.document, "regions", "choice-none")
    form.choice("editor-region", regions, lambda board, cell: board.region_of.get(cell), move)
    form.flags(feature("city"), feature("town"))
    named = form.name("editor-city-name", city_name, forum.with_city_name, translated=False)
    form.only_if(named, lambda board, cell: cell in board.cities)
    form.flags(feature("factory"), feature("port"))


def _roster(document: Document, grouping: forum.Grouping) -> Roster:
    def row(board: Board, key: str) -> Row:
        group = forum.groups(board, grouping)[key]
        return document.ui.say(group.name), len(forum.members(group))

    def remove(board: Board, key: str) -> Board:
        return forum.remove_group(board, grouping, key)

    def add_coast() -> None:
        document.apply("editor-coast", lambda: forum.with_coast(document.subject, document.ui.words("editor-sea")))

    field = partial(attribute, grouping, lambda board, key, **new: forum.with_group(board, grouping, key, **new))
    adding = f"editor-new-{grouping}", lambda board, name: forum.add_group(board, grouping, name)
    roster = Roster(document, grouping, ("editor-name", "editor-cells"), row, remove, adding)
    roster.form.name("editor-name", *field("name"))
    if grouping == "regions":
        roster.form.number("editor-bonus", *field("bonus"))
    if grouping == "seas":
        roster.actions_row.insertWidget(2, document.ui.tool("auto-fix", "editor-coast", add_coast))
    return roster
