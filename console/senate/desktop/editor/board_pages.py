"""A forum map's pages: the cell, and its regions, countries and seas."""

from functools import partial

from senate.desktop.editor.document import Document
from senate.desktop.editor.fields import Form, Get, Put
from senate.desktop.editor.pages import Page, PlacePage, Roster, in_order
from senate.desktop.editor.paint_tools import GROUPINGS
from senate.desktop.kit.table import Row
from senate.forum.board import Board
from senate.kernel.names import Name
from senate.scenario.editing import forum


def board_pages(document: Document) -> dict[str, Page]:
    return {"cell": PlacePage(document, partial(_fill_cell, document))} | {
        kind: _roster(document, kind) for kind in GROUPINGS
    }


def _fill_cell(document: Document, form: Form) -> None:
    def feature(kind: forum.Feature) -> tuple[str, Get, Put]:
        return (
            f"editor-feature-{kind}",
            lambda cell: forum.has_feature(document.subject, kind, cell),
            lambda cell, present: forum.with_feature(document.subject, kind, [cell], present),
        )

    def regions() -> dict[str, str]:
        named = {key: document.ui.say(region.name) for key, region in document.subject.regions.items()}
        return {"": document.ui.words("choice-none")} | in_order(named)

    def move(cell: str, region: str | None) -> Board:
        board: Board = document.subject
        return forum.painted(board, "regions", region or board.region_of[cell], [cell], inside=region is not None)

    def city_name(cell: str) -> Name | None:
        board: Board = document.subject
        return board.cities[cell].name if cell in board.cities else None

    form.choice("editor-region", regions, lambda cell: document.subject.region_of.get(cell), move)
    form.flags(feature("city"), feature("town"))
    named = form.name(
        "editor-city-name",
        city_name,
        lambda cell, name: forum.with_city_name(document.subject, cell, name),
        translated=False,
    )
    form.only_if(named, lambda cell: cell in document.subject.cities)
    form.flags(feature("factory"), feature("port"))


def _roster(document: Document, grouping: forum.Grouping) -> Roster:
    def rows() -> dict[str, Row]:
        groups = forum.groups(document.subject, grouping)
        return {key: (document.ui.say(group.name), len(forum.members(group))) for key, group in groups.items()}

    def field(name: str) -> tuple[Get, Put]:
        return (
            lambda key: getattr(forum.groups(document.subject, grouping)[key], name),
            lambda key, value: forum.with_group(document.subject, grouping, key, **{name: value}),
        )

    def add_coast() -> None:
        document.apply("editor-coast", lambda: forum.with_coast(document.subject, document.ui.words("editor-sea")))

    adding = f"editor-new-{grouping}", lambda name: forum.add_group(document.subject, grouping, name)
    roster = Roster(
        document,
        ("editor-name", "editor-cells"),
        rows,
        lambda key: forum.remove_group(document.subject, grouping, key),
        adding,
    )
    roster.form.name("editor-name", *field("name"))
    if grouping == "regions":
        roster.form.number("editor-bonus", *field("bonus"))
    if grouping == "seas":
        roster.actions_row.insertWidget(2, document.ui.tool("auto-fix", "editor-coast", add_coast))
    return roster
