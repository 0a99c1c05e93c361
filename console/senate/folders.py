"""Where the console keeps things on the user's machine. `SENATE_HOME` puts them all in one folder.

A cloud's client locks a game's file in mid-play and may put an older copy in its place, so games keep out of its way.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

_CLOUD_FOLDERS = {
    "OneDrive": r"one ?drive( ?[-–—] ?.+)?",
    "Yandex.Disk": r"(yandex|яндекс)[ ._]?(disk|диск)([-. ].+)?",
    "Dropbox": r"dropbox( \(.+\)|-.+)?",
    "Google Drive": r"google ?(drive|диск)([- ].+)?|диск google|my drive|мой диск|shared drives|общие диски",
    "iCloud": r"icloud ?drive|mobile documents",
    "Cloud Mail.ru": r"(cloud|облако)[ @]?mail(\.ru)?|mail\.ru cloud",
    "Nextcloud": r"nextcloud\d*",
    "ownCloud": r"owncloud\d*",
    "MEGA": r"megasync",
    "pCloud": r"pcloud ?drive",
}
"""What each client calls its folder, in English and in Russian."""
_CLOUD_TRACES = {".dropbox.cache": "Dropbox", ".tmp.driveupload": "Google Drive", ".stfolder": "Syncthing"}
"""What a client leaves in a folder of any name that it syncs."""
_SYNC_ROOTS = r"SOFTWARE\Microsoft\Windows\CurrentVersion\Explorer\SyncRootManager"


def settings_folder() -> Path:
    """Preferences, drafts and the error log. May not exist yet."""
    home = os.environ.get("SENATE_HOME")
    return Path(home) if home else platformdirs.user_data_path("senate-console", appauthor=False)


def games_folder() -> Path:
    """Where new games go unless the organiser chooses otherwise. May not exist yet."""
    places = _places_for_games()
    return next((place for place in places if not cloud_of(place)), places[0])


def folder_to_open() -> Path:
    """Where to look for a game first: the usual folder, unless the games are still in the other one. It exists."""
    usual = games_folder().absolute()
    with_games = (place for place in (usual, *_places_for_games()) if any(place.glob("*.senate")))
    return next(with_games, None) or next(filter(os.path.isdir, (usual, *usual.parents)), usual)


def cloud_of(path: Path) -> str | None:
    """The cloud that syncs a file or folder, which need not exist. `None` only means that no sign of one was found."""
    real, roots = Path(os.path.realpath(path)), dict(_synced_roots())
    for folder in (real, *real.parents):
        named = (cloud for cloud, names in _CLOUD_FOLDERS.items() if re.fullmatch(names, folder.name.lower()))
        traced = (cloud for trace, cloud in _CLOUD_TRACES.items() if os.path.lexists(folder / trace))
        if cloud := next(named, None) or roots.get(folder) or next(traced, None):
            return cloud
    return None


def _places_for_games() -> tuple[Path, ...]:
    if home := os.environ.get("SENATE_HOME"):
        return (Path(home, "games"),)
    return platformdirs.user_documents_path() / "Senate", Path.home() / "Senate"


def _synced_roots() -> Iterator[tuple[Path, str]]:
    """The folders that the system itself says are synced."""
    roots = [(os.environ.get(f"OneDrive{kind}"), "OneDrive") for kind in ("", "Consumer", "Commercial")]
    home = Path.home()
    for name in ("Documents", "Desktop"):
        # macOS leaves these two where they are, and links to them from iCloud Drive.
        if os.path.lexists(home / "Library/Mobile Documents/com~apple~CloudDocs" / name):
            roots.append((str(home / name), "iCloud"))
    return ((Path(os.path.realpath(root)), cloud) for root, cloud in (*roots, *_registered_roots()) if root)


def _registered_roots() -> Iterator[tuple[str, str]]:
    """Windows lists the clients that show a file's state in Explorer, as `Provider!user!account`."""
    if sys.platform == "win32":
        import winreg

        # The list ends with an error.
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, _SYNC_ROOTS) as clients:
            for client in (winreg.EnumKey(clients, number) for number in count()):
                with suppress(OSError), winreg.OpenKey(clients, rf"{client}\UserSyncRoots") as users:
                    yield from ((str(winreg.EnumValue(users, user)[1]), client.partition("!")[0]) for user in count())
    yield from ()
