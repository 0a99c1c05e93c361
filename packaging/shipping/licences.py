"""Traces each bundled file to the package that it came from, and gathers those packages' licences."""

import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import Distribution
from pathlib import Path

from shipping.steps import ROOT, Failed, emptied

TEXTS = ROOT / "packaging" / "licences"
_QT = ("LGPL-3.0", "GPL-3.0", "Qt-notice")
SUPPLIED = {
    "pyside6-essentials": (*_QT, "Qt-third-party"),
    "shiboken6": _QT,
    "python": ("Python-third-party",),
    "libsqlite": ("blessing",),
    "fluent-runtime": ("Apache-2.0",),
    "fluent-syntax": ("Apache-2.0",),
    "fontpkg": ("MIT",),
    "qtawesome": ("Apache-2.0",),
    "babel": ("Unicode-3.0",),
    "senate-console": ("world-atlas",),
}
"""The texts that a package needs and doesn't carry. QtAwesome's is for its icons, and ours for the maps."""

_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
# Qt's offer of a paid licence is not the one that we use, and a Word file repeats the text beside it.
_BESIDE_THE_POINT = re.compile(r"Qt-Commercial|\.(docx|rtf)$", re.IGNORECASE)


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    files: frozenset[str]
    texts: Mapping[str, Path]
    """By the name that each gets in the bundle."""
    parts: tuple[tuple[str, str], ...] = ()
    """The Rust libraries compiled into it: a line of credit, and the SPDX expression of the licence."""


def wheel(distribution: Distribution) -> Package:
    files = {file: Path(str(file.locate())) for file in distribution.files or ()}
    records = {"/".join(file.parts[1:]): path for file, path in files.items() if file.parts[0].endswith(".dist-info")}
    texts = {name.removeprefix("licenses/"): path for name, path in records.items() if _NOTICE.search(name)}
    parts = [part for name, path in records.items() if name.startswith("sboms/") for part in _rust_parts(path)]
    name = re.sub(r"[_.]", "-", distribution.name).lower()
    return Package(name, distribution.version, frozenset(map(_key, files.values())), texts, tuple(parts))


def conda_packages(prefix: Path) -> Iterator[Package]:
    for path in prefix.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        folder = Path(record.get("extracted_package_dir", prefix), "info", "licenses")
        texts = {text.relative_to(folder).as_posix(): text for text in folder.rglob("*") if text.is_file()}
        yield Package(record["name"], record["version"], frozenset(_key(prefix / f) for f in record["files"]), texts)


def plain_python(prefix: Path, version: str, bundled: Iterable[Path]) -> Package:
    """A Python that conda didn't install keeps no list of its files."""
    files = frozenset(
        _key(path) for path in bundled if path.is_relative_to(prefix) and "site-packages" not in path.parts
    )
    texts = [*prefix.glob("LICENSE.txt"), *prefix.glob("lib/python3*/LICENSE.txt")]
    return Package("python", version, files, {text.name: text for text in texts})


def strays(bundled: Iterable[Path], packages: Iterable[Package]) -> list[Path]:
    """The files of no known package."""
    known = {file for package in packages for file in package.files}
    return sorted(path for path in bundled if _key(path) not in known)


def gather(bundled: Iterable[Path], packages: Iterable[Package], folder: Path) -> None:
    """Writes a folder of texts for each package that has a file in the bundle, and a list of them all."""
    keys = set(map(_key, bundled))
    # A folder that is on Python's path twice lists its packages twice.
    by_name = {package.name: package for package in packages if package.files & keys}
    used = [by_name[name] for name in sorted(by_name)]
    if bare := [package.name for package in used if not _texts(package)]:
        raise Failed(f"No licence text for {', '.join(bare)}. Add one to {TEXTS} and name it in SUPPLIED.")
    emptied(folder)
    for package in used:
        texts = _texts(package) | {text.name: text for part in package.parts for text in _texts_of_part(*part)}
        for name, text in texts.items():
            (folder / package.name / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, folder / package.name / name)
        if package.parts:
            lines = [f"{credit}: {licence}\n" for credit, licence in package.parts]
            (folder / package.name / "compiled-in.txt").write_text("".join(lines), "utf-8")
    listing = "".join(f"{package.name} {package.version}\n" for package in used)
    (folder / "README.txt").write_text((TEXTS / "README.txt").read_text("utf-8") + listing, "utf-8")


def _texts(package: Package) -> dict[str, Path]:
    supplied = {f"{name}.txt": TEXTS / f"{name}.txt" for name in SUPPLIED.get(package.name, ())}
    return supplied | {name: text for name, text in package.texts.items() if not _BESIDE_THE_POINT.search(name)}


def _texts_of_part(credit: str, expression: str) -> Iterator[Path]:
    """One text for each licence that applies. Where there is a choice, it is the first that we hold."""
    for term in expression.split(" AND "):
        choices = [TEXTS / f"{choice.split()[0]}.txt" for choice in term.strip("() ").split(" OR ")]
        if not (text := next(filter(Path.is_file, choices), None)):
            raise Failed(f"No text of {term}, the licence of {credit}. Add one to {TEXTS}.")
        yield text


def _rust_parts(bill_of_materials: Path) -> Iterator[tuple[str, str]]:
    for part in json.loads(bill_of_materials.read_bytes()).get("components", ()):
        if part.get("purl", "").startswith("pkg:cargo/"):
            credit = f"{part['name']} {part['version']}, by {part.get('author') or 'its authors'}"
            yield credit, " AND ".join(terms["expression"] for terms in part.get("licenses", ())) or "unknown"


def _key(path: Path) -> str:
    return os.path.normcase(os.path.normpath(path))
