# PyInstaller's recipe. Run it with `python packaging/bundle.py`.
import shutil
import sys
from importlib import metadata
from pathlib import Path

from PIL import Image
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from senate.language import LANGUAGES

ROOT = Path(SPECPATH).parent
SOURCES = {"senate": "console", "senate_printables": "printables", "senate_resources": "resources", "senate_data": "data", "senate_manual": "docs"}
FONTS = [name for name in metadata.packages_distributions() if name.startswith("fontpkg_")]
# Its compiled modules import one another, and a library that lies outside the package.
CHARDET = collect_submodules("chardet") + [file.name.split(".")[0] for file in metadata.files("chardet") if "__mypyc" in file.name]


def draw_icon():
    reader = QImageReader(str(ROOT / "resources/senate_resources/icons/senate.svg"))
    reader.setScaledSize(QSize(512, 512))
    picture = Path(workpath, "senate.png")
    assert reader.read().save(str(picture)), reader.errorString()
    icon = picture.with_suffix(".icns" if sys.platform == "darwin" else ".ico")
    Image.open(picture).save(icon)
    return picture, str(icon)


def our_modules():
    """Rome's orders are found by a look through their package, where PyInstaller's analysis can't follow."""
    for package, folder in SOURCES.items():
        for path in (ROOT / folder / package).rglob("*.py"):
            yield ".".join(path.relative_to(ROOT / folder).with_suffix("").parts).removesuffix(".__init__")


def is_foreign_locale(path):
    """Babel has 30 MB of plural rules and dates for languages that the console doesn't speak."""
    return path.parent.name == "locale-data" and path.stem.split("_")[0] not in ("root", *LANGUAGES)


picture, icon = draw_icon()
data = [file for package in (*SOURCES, *FONTS, "chardet") for file in collect_data_files(package)]
# QtAwesome is never imported: the console finds its folder and loads one font from it.
data += collect_data_files("qtawesome", True, includes=["__init__.py", "fonts/materialdesignicons6*"])
analysis = Analysis(
    [str(ROOT / "console/senate/__main__.py")],
    pathex=[str(ROOT / folder) for folder in SOURCES.values()],
    hiddenimports=[*our_modules(), *FONTS, *collect_submodules("reportlab.graphics.barcode"), *collect_submodules("wakepy"), *CHARDET],
    # The metadata holds the fonts' entry points and every library's licence.
    datas=data + copy_metadata("senate-console", recursive=True),
    excludes=["tkinter"],
)
analysis.datas = [entry for entry in analysis.datas if not is_foreign_locale(Path(entry[0]))]
archive = PYZ(analysis.pure)
# Windows and macOS would show a terminal beside the window, so there the window gets a program of its own.
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in ([("senate", True)] + [("Senate console", False)] * (sys.platform != "linux"))
]
COLLECT(*programs, analysis.binaries, analysis.datas, name="Senate")
for extra in (picture, ROOT / "LICENSE", ROOT / "docs/credits.md"):
    shutil.copy(extra, Path(DISTPATH, "Senate"))
