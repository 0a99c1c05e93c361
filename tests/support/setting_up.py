"""Works the New game screen as an organiser would."""

import time

from PIL import Image, ImageDraw
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.support.desktop import button, click, settle


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)
        settle()
    settle()


def press(parent, key):
    click(button(parent, key))


def answer_dialog(parent, path):
    (dialog,) = [dialog for dialog in parent.findChildren(QFileDialog) if dialog.isVisible()]
    dialog.selectFile(str(path))
    dialog.filesSelected.emit([str(path)])
    dialog.fileSelected.emit(str(path))
    dialog.close()
    settle()


def paste(sheets, text):
    QApplication.clipboard().setText(text)
    press(sheets, "setup-paste")
    wait_until(lambda: not sheets.work.busy)


def notices(window):
    return [notice.text.text() for notice in window.notices.notices]


def photo_of_a_map(path):
    """A coast drawn in ink on paper."""
    image = Image.new("RGB", (1500, 1000), "#c9dde4")
    coast = [(90, 260), (300, 110), (640, 150), (930, 80), (1330, 170), (1420, 480), (1310, 830), (980, 900)]
    coast += [(760, 790), (470, 910), (150, 760), (190, 500)]
    ImageDraw.Draw(image).polygon(coast, "#efe6cf", "#4a3b2a", 5)
    image.save(path, quality=85)
    return path


def place_provinces(editor, names):
    """Clicks each province into rows of three, and types its name."""
    chart, (width, height) = editor.work_area.map, editor.document.draft.atlas.picture.size
    for number, name in enumerate(names):
        row, column = divmod(number, 3)
        click(chart, chart.to_screen((width * (0.24 + 0.25 * column + 0.03 * row), height * (0.33 + 0.34 * row))))
        editor.work_area.place_page.name.insert(name)
        QTest.keyClick(editor.work_area.place_page.name, Qt.Key.Key_Return)
        settle()


def paint_owner(editor, faction, provinces):
    work_area = editor.work_area
    work_area.use("paint")
    work_area.tools["paint"].picker.set_value(("owner", faction))
    for province in provinces:
        click(work_area.map, work_area.map.position_of(province))
