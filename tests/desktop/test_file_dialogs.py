import pytest
from PySide6.QtWidgets import QFileDialog, QToolButton, QTreeView

from senate.desktop.kit.files import choose_file
from tests.support.desktop import open_window


@pytest.fixture
def dialog_in(qtbot, tmp_path):
    windows = []

    def opened(language, theme="light"):
        windows.append(open_window(language=language, theme=theme))
        qtbot.addWidget(windows[-1])
        return choose_file(windows[-1], "", tmp_path, "*.png", print)

    return opened


def test_qts_own_dialog_speaks_russian(dialog_in):
    dialog, labels = dialog_in("ru"), ["Перейти к:", "Типы файлов:"]
    assert [dialog.labelText(QFileDialog.DialogLabel[name]) for name in ("LookIn", "FileType")] == labels
    assert dialog.findChild(QTreeView, "treeView").isColumnHidden(2)


def test_its_arrows_show_in_the_dark(dialog_in):
    arrow = dialog_in("en", "dark").findChild(QToolButton, "toParentButton").icon().pixmap(24).toImage()
    assert arrow.pixelColor(12, 12).lightness() > 200
