"""Asking for a file or folder. The window goes on running while the dialog is up."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QMimeData, Qt
from PySide6.QtWidgets import QFileDialog, QHeaderView, QToolButton, QTreeView, QWidget

from senate.desktop.kit import icons
from senate.desktop.kit.layouts import fit_to_screen

Chosen = Callable[[Path], object]

SIZE = (820, 500)
_KIND_COLUMN = 2
_OLD_LABELS = {QFileDialog.DialogLabel.LookIn: "Look in:", QFileDialog.DialogLabel.FileType: "Files of type:"}
_ICONS = {"backButton": "arrow-left", "forwardButton": "arrow-right", "toParentButton": "arrow-up"}


def choose_file(parent: QWidget, title: str, start: Path, kinds: str, chosen: Chosen) -> QFileDialog:
    """`kinds` is Qt's filter, such as `Games (*.senate)`."""
    dialog = QFileDialog(parent, title, str(start), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _opened(dialog, chosen)


def choose_destination(parent: QWidget, title: str, suggestion: Path, kinds: str, chosen: Chosen) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(suggestion), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
    return _opened(dialog, chosen)


def choose_folder(parent: QWidget, title: str, start: Path, chosen: Chosen) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(start))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return _opened(dialog, chosen)


def local_files(data: QMimeData) -> list[Path]:
    """Those that were dropped, or copied in a file manager."""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def file_stem(title: str) -> str:
    """Without the characters that some system forbids in a name."""
    return " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]+', " ", title).split())[:80]


def _opened(dialog: QFileDialog, chosen: Chosen) -> QFileDialog:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.open()
    _mend(dialog)
    return dialog


def _mend(dialog: QFileDialog) -> None:
    """Qt's own dialog, which appears where the system offers none."""
    if (files := dialog.findChild(QTreeView, "treeView")) is None:
        return
    # Qt has given these two labels shortcut letters, and its Russian knows them only without.
    for label, english in _OLD_LABELS.items():
        if (translated := QCoreApplication.translate("QFileDialog", english)) != english:
            dialog.setLabelText(label, translated)
    # Its arrows are black in either theme.
    for name, icon in _ICONS.items():
        if button := dialog.findChild(QToolButton, name):
            button.setIcon(icons.icon(icon, dialog.palette().windowText().color().name()))
    header = files.header()
    # The kinds of file are worded by the system, not in our language.
    header.hideSection(_KIND_COLUMN)
    header.setStretchLastSection(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    fit_to_screen(dialog, *SIZE)
