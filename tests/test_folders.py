from pathlib import Path

import pytest

from senate.folders import cloud_of, folder_to_open, games_folder


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in ("SENATE_HOME", "OneDrive", "OneDriveConsumer", "OneDriveCommercial"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Work" / "Документы")
    return tmp_path


@pytest.mark.parametrize(
    ("cloud", "names"),
    [
        (
            "OneDrive",
            ["OneDrive", "OneDrive - Школа 57", "OneDrive — личное", "Library/CloudStorage/OneDrive-Personal"],
        ),
        ("Yandex.Disk", ["YandexDisk", "Яндекс.Диск", "Яндекс Диск", "YandexDisk-ivan", "Yandex.Disk.localized"]),
        ("Dropbox", ["Dropbox", "Dropbox (Personal)"]),
        ("Google Drive", ["Google Drive", "Google Диск", "Мой диск", "GoogleDrive-ivan@example.org"]),
        ("iCloud", ["iCloudDrive", "Library/Mobile Documents"]),
        ("Cloud Mail.ru", ["Cloud Mail.Ru", "Облако Mail.ru", "Cloud@Mail.Ru"]),
        (None, ["Documents", "Диск", "Облако слов", "Dropboxes", "mega", "Yandex"]),
    ],
)
def test_a_cloud_is_known_by_its_folders_name(home, cloud, names):
    assert {name: cloud_of(home / name / "Senate" / "game.senate") for name in names} == dict.fromkeys(names, cloud)


def test_a_folder_of_any_name_is_known_by_the_systems_marks(home, monkeypatch):
    monkeypatch.setenv("OneDriveCommercial", str(home / "Work"))
    for trace in ("Box/.dropbox.cache", ".dropbox", "Library/Mobile Documents/com~apple~CloudDocs/Desktop"):
        (home / trace).mkdir(parents=True)
    found = {name: cloud_of(home / name / "game.senate") for name in ("Work", "Workshop", "Box", "Desktop")}
    assert found == {"Work": "OneDrive", "Workshop": None, "Box": "Dropbox", "Desktop": "iCloud"}


def test_new_games_leave_a_synced_documents_folder_and_the_old_ones_are_still_found(home, monkeypatch):
    old = home / "Work" / "Документы" / "Senate"
    assert (games_folder(), folder_to_open()) == (old, home)
    monkeypatch.setenv("OneDrive", str(home / "Work"))
    assert games_folder() == home / "Senate"
    for folder in (old, home / "Senate"):
        folder.mkdir(parents=True)
        (folder / "game.senate").touch()
        assert (games_folder(), folder_to_open()) == (home / "Senate", folder)
