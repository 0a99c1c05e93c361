"""Keeps every released import path working. This is the one table of what has moved; our own code uses none of it."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

MODULES = {
    "senate.checkers": "senate.outside_undo.checkers",
    "senate.clock": "senate.outside_undo.clock",
    "senate.hosting": "senate.outside_undo.hosting",
    "senate.reports.desk": "senate.desk",
    "senate.reports.exports": "senate.exports",
    "senate.reports.handouts": "senate.handouts",
    "senate.desk.answers.accounts": "senate.staff.books",
    "senate.desk.books": "senate.desk.answers.books",
    "senate.desk.till": "senate.staff.till",
    "senate.handouts.cards": "senate.printing.cards",
    "senate.handouts.carry_on": "senate.printing.carry_on",
    "senate.handouts.demo": "senate.printing.demo",
    "senate.handouts.output": "senate.printing.output",
    "senate.handouts.pack": "senate.printing.pack",
    "senate.handouts.tokens": "senate.printing.tokens",
    "senate.handouts.card_records": "senate.outside_undo.card_records",
    "senate.handouts.settings": "senate.outside_undo.print_settings",
    "senate.reports.rome.battles": "senate.reports.stories.battles",
    "senate.reports.rome.debrief": "senate.reports.stories.debrief",
    "senate.reports.rome.public": "senate.views.public",
}
"""A module or a package with all that is in it. A row may lead to another."""

NAMES = {
    "senate.desk.answers.books:Books": "senate.staff.books",
    "senate.desk.answers.books:staff_books": "senate.staff.books",
    "senate.handouts.battle:battle_sheet": "senate.printing.pack",
    "senate.handouts.handout:Edition": "senate.printing.edition",
    "senate.handouts.receipts:receipt": "senate.printing.receipts",
    "senate.handouts.receipts:receipts": "senate.printing.receipts",
    "senate.language:resolver": "fluent.runtime",
    "senate.outside_undo.clock:dial": "senate.outside_undo.countdown",
    "senate.reports.rome.treasury:production": "senate.handouts.bulletins",
    "senate.reports.rome.treasury:hand_out": "senate.staff.cash_box",
    "senate.scenario.forum_format:read_board": "senate.scenario.boards",
    "senate.scenario.forum_format:write_board": "senate.scenario.boards",
    "senate.scenario.forum_format:USUAL_MAPS": "senate.games",
    "senate.scenario.rome_format:office_id": "senate.scenario.rome_format:office_as_kept",
    "senate.scenario.sheets.people:apply_senators": "senate.scenario.sheets.cast",
    "senate.staff.till:Id": "senate.desk.basket",
    "senate.staff.till:Line": "senate.desk.basket",
    "senate.staff.till:MOST_LINES": "senate.desk.basket",
    "senate.staff.till:Ware": "senate.desk.basket",
    "senate.staff.till:basket_title": "senate.desk.basket",
    "senate.staff.till:line_title": "senate.desk.basket",
    "senate.staff.till:BillLine": "senate.desk.bill",
    "senate.staff.till:MOST_PARKED": "senate.staff.shelf",
    "senate.staff.till:PARKED_TOPIC": "senate.staff.shelf",
    "senate.staff.till:Parked": "senate.staff.shelf",
    "senate.staff.till:park": "senate.staff.shelf",
    "senate.staff.till:parked": "senate.staff.shelf",
    "senate.views.public:TOPIC": "senate.outside_undo.publicity",
    "senate.views.public:publish_loyalty": "senate.outside_undo.publicity",
    "senate.web.staff:Clerk": "senate.web.counter",
    "senate.web.bulletin:Press": "senate.web.bulletin_cache:BulletinCache",
}
"""A name that has left a module, by that module's path today."""


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if f"{name}.".startswith(_PACKAGES):
            old = max((old for old in MODULES if f"{name}.".startswith(f"{old}.")), key=len)
            module = import_module(MODULES[old] + name.removeprefix(old))
            return ModuleSpec(name, _Alias(module), is_package=hasattr(module, "__path__"))  # type: ignore[arg-type]
        if name not in _LEFT:
            return None
        spec = next(filter(None, (other.find_spec(name, path, target) for other in sys.meta_path if other is not self)))
        spec.loader = _Forwarding(spec.loader)  # type: ignore[assignment]
        return spec


class _Alias:
    """Puts today's module under the old path, so that both give the very same objects."""

    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        sys.modules[placeholder.__name__] = self._module


class _Forwarding:
    """Loads a module as usual, and has it answer for the names that left it."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_moved_name, module.__name__)
        self._loader.exec_module(module)


def _moved_name(module: str, name: str) -> Any:
    if f"{module}:{name}" not in NAMES:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    home, _, attribute = NAMES[f"{module}:{name}"].partition(":")
    return getattr(import_module(home), attribute or name)


_PACKAGES = tuple(f"{old}." for old in MODULES)
_LEFT = {old.partition(":")[0] for old in NAMES}
sys.meta_path.insert(0, _Finder())
