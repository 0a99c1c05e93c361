"""The forum games' pages."""

from senate.desktop.workspace import PageSpec, Workspace

WORKSPACE = Workspace(
    pages=(
        PageSpec("turn", "forum-outline", "senate.desktop.forum.turn_page:TurnPage", ("post",)),
        PageSpec("results", "send-outline", "senate.desktop.forum.results_page:ResultsPage", ("results",)),
        PageSpec("map", "map-outline", "senate.desktop.forum.map_page:MapPage", ("place", "cell")),
        PageSpec("states", "flag-outline", "senate.desktop.forum.states_page:StatesPage", ("state",)),
        PageSpec("history", "history", "senate.desktop.history.page:HistoryPage", ("entry",)),
        PageSpec("settings", "tune-variant", "senate.desktop.forum.settings_page:SettingsPage"),
    ),
    header="senate.desktop.forum.header:Header",
    searchable=("state", "place"),
)
