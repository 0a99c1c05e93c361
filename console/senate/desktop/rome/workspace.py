"""The Rome game's pages."""

from senate.desktop.workspace import PageSpec, Workspace

WORKSPACE = Workspace(
    pages=(
        PageSpec("map", "map-outline", "senate.desktop.rome.map.page:MapPage", ("province", "unit", "levy")),
        PageSpec(
            "senate",
            "bank-outline",
            "senate.desktop.rome.senate.page:SenatePage",
            ("senator", "rebel", "office", "leaderless"),
        ),
        PageSpec(
            "legions", "shield-outline", "senate.desktop.rome.legions:LegionsPage", ("legion", "unpaid", "sullen")
        ),
        PageSpec("battles", "sword-cross", "senate.desktop.rome.battles.page:BattlesPage", ("battle",)),
        PageSpec("desk", "cash-register", "senate.desktop.desk.page:DeskPage"),
        PageSpec(
            "treasury",
            "treasure-chest",
            "senate.desktop.rome.treasury.page:TreasuryPage",
            ("account", "owed", "prices"),
        ),
        PageSpec("print", "printer-outline", "senate.desktop.printing.page:PrintPage"),
        PageSpec("history", "history", "senate.desktop.history.page:HistoryPage", ("entry",)),
        PageSpec("debrief", "chart-line", "senate.desktop.rome.debrief.page:DebriefPage"),
        PageSpec("phones", "cellphone-wireless", "senate.desktop.desk.phones:PhonesPage"),
        PageSpec("settings", "tune-variant", "senate.desktop.rome.settings:SettingsPage", ("faction", "rulings")),
    ),
    header="senate.desktop.rome.header:Header",
    banner="senate.desktop.rome.attention:AttentionBar",
    searchable=("province", "unit", "senator", "faction"),
    extras=("senate.desktop.printing.scanner:install",),
)
