"""Any game's position, as JSON or as tables."""

from importlib import import_module
from types import ModuleType
from typing import Any

from senate.language import Words
from senate.reports.tables import Table
from senate.rome.state import Game


def snapshot(state: Any, words: Words) -> dict[str, Any]:
    return dict(_reporter(state).snapshot(state, words))


def tables(state: Any, words: Words) -> list[Table]:
    return list(_reporter(state).tables(state, words))


def _reporter(state: Any) -> ModuleType:
    return import_module(f"senate.reports.{'rome' if isinstance(state, Game) else 'forum'}.snapshot")
