import gc
import os

import pytest
from PySide6.QtPrintSupport import QPrinterInfo

from senate.desktop.safety.collector import collect_if_due

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
gc.disable()


@pytest.fixture(autouse=True)
def garbage_collected_on_the_main_thread():
    """As in the console, or one test's worker thread would destroy the Qt objects that an earlier test left."""
    yield
    collect_if_due()


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keeps preferences, drafts and logs out of the real user's folders."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SENATE_HOME", str(home))
    monkeypatch.setenv("SENATE_LANG", "en")
    # The Print page lists printers, and no test may ask a real print server.
    monkeypatch.setenv("CUPS_SERVER", str(home / "no-print-server"))
    # Windows has no such setting, and always has a printer or two.
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    # Nor may the projector or the phones ask the real desktop to stay awake.
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    return home
