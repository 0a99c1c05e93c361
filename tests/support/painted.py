"""Reads a screen as an onlooker would: tables cell by cell as painted, and every word and tooltip in view."""

import html
from collections import defaultdict

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QWidget

from tests.support.painted_text import painted, painted_runs


def painted_rows(table):
    cells = defaultdict(list)
    for point, text in painted_runs(table.viewport()):
        cells[table.rowAt(round(point.y())), table.columnAt(round(point.x()))].append(text.strip())
    rows = sorted({line for line, _ in cells})
    return [[" ".join(cells[line, column]) for column in range(table.model().columnCount())] for line in rows]


def number(text):
    return int(text.replace("−", "-"))


def in_view(window):
    """What is painted, with the whole of any text that is cut short, and whatever hovering would bring up."""
    found = [painted(window)]
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        found += [html.unescape(widget.toolTip()), widget.accessibleName(), str(widget.property("text") or "")]
        if isinstance(widget, QAbstractItemView) and (model := widget.model()):
            indexes = (model.index(line, 0) for line in range(model.rowCount()))
            found += [str(index.data(Qt.ItemDataRole.ToolTipRole) or "") for index in indexes]
    return "\n".join(filter(None, found))
