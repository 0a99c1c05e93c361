"""The forum games' pages."""

from functools import partial

from senate.desktop.workspaces.parts import Build, PageSpec, Workspace


def _page(key: str) -> Build:
    Page: Build
    match key:
        case "turn":
            from senate.desktop.forum.turn_page import TurnPage as Page
        case "results":
            from senate.desktop.forum.results_page import ResultsPage as Page
        case "map":
            from senate.desktop.forum.map_page import MapPage as Page
        case "states":
            from senate.desktop.forum.states_page import StatesPage as Page
        case "history":
            from senate.desktop.forum.world_map import WorldMap
            from senate.desktop.history.page import HistoryPage

            Page = partial(HistoryPage, map_kind=WorldMap)
        case "settings":
            from senate.desktop.forum.settings_page import SettingsPage as Page
        case "header":
            from senate.desktop.forum.header import Header as Page
        case _:
            raise KeyError(key)
    return Page


WORKSPACE = Workspace(
    pages=(
        PageSpec("turn", "forum-outline", ("post",)),
        PageSpec("results", "send-outline", ("results",)),
        PageSpec("map", "map-outline", ("place", "cell")),
        PageSpec("states", "flag-outline", ("state",)),
        PageSpec("history", "history", ("entry",)),
        PageSpec("settings", "tune-variant"),
    ),
    page=_page,
    searchable=("state", "place"),
)
