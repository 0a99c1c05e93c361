"""Keeps an exception in a method that Qt calls, such as `showEvent`, from killing the process.

Python 3.11 builds an exception's object only once something catches it. PySide6 (6.12, at least) takes the object for
granted, and crashes on a division by zero or a deleted widget. So each such method gets a wrapper that catches and
raises again. This can go when Python 3.12 is the oldest that we support.
"""

import sys
from collections.abc import Callable
from functools import cache, wraps
from types import FunctionType
from typing import Any

from PySide6.QtCore import QObject

_ENDINGS = ("Event", "Hint", "Count", "Data")
_NAMES = ("event", "eventFilter", "data", "flags", "paint", "setGeometry", "heightForWidth", "filterAcceptsRow")


@cache
def guard() -> None:
    """Covers our classes that exist already, and those of pages that load later."""
    if sys.version_info < (3, 12):
        _guard(QObject)
        QObject.__init_subclass__ = classmethod(_guard)  # type: ignore[assignment]


def _guard(kind: type[QObject]) -> None:
    for name, method in list(vars(kind).items()):
        if isinstance(method, FunctionType) and (name.endswith(_ENDINGS) or name in _NAMES):
            setattr(kind, name, _catching(method))
    for subclass in kind.__subclasses__():
        _guard(subclass)


def _catching(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any, **options: Any) -> Any:
        try:
            return method(*arguments, **options)
        except Exception:
            raise

    return call
