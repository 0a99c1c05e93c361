"""The parts that every screen is built from. They know no game."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide reads the source of every module imported after it, for its `__feature__` switches. We use none of them.
builtins.__import__ = vars(builtins)["__orig_import__"]
