import pytest

from senate.desktop.printing import printer
from tests.support.desktop import open_window, sample_game


@pytest.fixture(autouse=True)
def no_real_printers(monkeypatch, tmp_path):
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-cups.sock"))
    monkeypatch.setattr(printer, "printer_names", list)


@pytest.fixture
def window(qtbot, tmp_path):
    window = open_window(sample_game(tmp_path / "game.senate"))
    yield window
    window.close()
    window.deleteLater()


@pytest.fixture
def told(window):
    """Every notice's tone and text."""
    notices = []
    window.ui.noticed.connect(lambda notice: notices.append((notice.tone, " ".join(map(window.ui.say, notice.lines)))))
    return notices
