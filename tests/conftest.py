import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keeps preferences, drafts and logs out of the real user's folders."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SENATE_HOME", str(home))
    monkeypatch.setenv("SENATE_LANG", "en")
    # The Print page lists printers, and no test may ask a real print server.
    monkeypatch.setenv("CUPS_SERVER", str(home / "no-print-server"))
    return home
