"""Which files go into the bundle. PyInstaller errs on the side of plenty."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path, PurePosixPath

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the bundle, where it comes from, and its kind."""

# Qt reads PNG unaided, and Pillow turns any other picture into PNG or JPEG first.
QT_PLUGINS = ("qwindows", "qoffscreen", "qjpeg", "qsvg", "qsvgicon")
# Nothing is drawn with OpenGL, and the C runtime is a part of Windows 10.
_NEEDLESS_ON_WINDOWS = re.compile(r"opengl32sw|ucrtbase|api-ms-win-.*")


def modules_in(package: Path) -> Iterator[str]:
    """Every one, since some are found by a look through their package, where PyInstaller's analysis can't follow."""
    for path in sorted(package.rglob("*.py")):
        yield ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")


def needed_data(entries: Iterable[Entry], languages: Collection[str]) -> list[Entry]:
    def is_needed(path: PurePosixPath) -> bool:
        if path.parent.name == "locale-data" and path.suffix == ".dat":
            return path.stem.split("_")[0] in ("root", *languages)
        if path.suffix == ".qm":
            return path.stem.removeprefix("qtbase_") in languages
        # The licences are gathered elsewhere, and the rest of a distribution's records tell of the builder's machine.
        return not path.parts[0].endswith(".dist-info") or path.name in ("metadata", "entry_points.txt")

    return [entry for entry in entries if is_needed(_name(entry))]


def needed_on_windows(entries: Iterable[Entry], imports_of: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Drops the plugins that the console has no use for, then each library of Qt that nothing left imports."""
    kept, spare = [], {}
    for entry in entries:
        path = _name(entry)
        if path.name.startswith("qt6"):
            spare[path.name] = entry
        elif path.stem in QT_PLUGINS if "plugins" in path.parts else not _NEEDLESS_ON_WINDOWS.fullmatch(path.stem):
            kept.append(entry)
    unread = [entry for entry in kept if _name(entry).parts[0] == "pyside6"]
    while unread:
        found = [spare.pop(name) for name in map(str.lower, imports_of(unread.pop()[1])) if name in spare]
        kept += found
        unread += found
    return kept


def _name(entry: Entry) -> PurePosixPath:
    return PurePosixPath(entry[0].replace("\\", "/").lower())
