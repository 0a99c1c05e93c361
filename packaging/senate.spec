# PyInstaller's recipe. Run it with `python packaging/bundle.py`, or as a part of `python packaging/windows.py`.
import platform
import shutil
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from PIL import Image
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from senate.language import LANGUAGES

sys.path.insert(0, SPECPATH)
from shipping import contents, licences
from shipping.steps import ON_WINDOWS, PROJECT, ROOT, SETTINGS, Failed

NAMES = [Path(folder).name for folder in SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]]
OURS = {name: Path(find_spec(name).origin).parent for name in NAMES}
FONTS = [name for name in metadata.packages_distributions() if name.startswith("fontpkg_")]
# Its compiled modules import one another, and libraries that no Python source names.
CHARDET = collect_submodules("chardet") + [".".join([*file.parent.parts, file.name.split(".")[0]]) for file in metadata.files("chardet") if "__mypyc" in file.name]
# Libraries offer to work with these, and the console never asks them to.
UNUSED = ["tkinter", "setuptools", "pkg_resources", "PyInstaller", "PySide6.QtNetwork"]
BUNDLE = Path(DISTPATH, "Senate")


def draw_icon():
    reader = QImageReader(str(OURS["senate_resources"] / "icons/senate.svg"))
    reader.setScaledSize(QSize(512, 512))
    picture = Path(workpath, "senate.png")
    assert reader.read().save(str(picture)), reader.errorString()
    icon = picture.with_suffix(".icns" if sys.platform == "darwin" else ".ico")
    Image.open(picture).save(icon)
    return picture, str(icon)


def draw_installer_panel(picture):
    """The strip beside the installer's first and last page, at twice its size for scaled screens."""
    emblem = Image.open(picture).convert("RGBA").resize((256, 256), Image.Resampling.LANCZOS)
    panel = Image.new("RGB", (328, 628), emblem.getpixel((8, 128))[:3])
    panel.paste(emblem, (36, 110), emblem)
    panel.save(Path(workpath, "panel.bmp"))


def version_resource():
    """The firewall's question and the Task Manager call the program by this description."""
    from PyInstaller.utils.win32 import versioninfo as resource

    numbers = (*map(int, PROJECT["version"].split(".")), 0)
    words = {"FileDescription": "Senate console", "ProductName": "Senate console", "ProductVersion": PROJECT["version"]}
    table = resource.StringTable("040904B0", [resource.StringStruct(*pair) for pair in words.items()])
    language = resource.VarFileInfo([resource.VarStruct("Translation", [0x0409, 0x04B0])])
    return resource.VSVersionInfo(resource.FixedFileInfo(numbers, numbers), [resource.StringFileInfo([table]), language])


def gather_licences(entries):
    files = {Path(source) for _, source, kind in entries if source and source != "-" and kind != "SYMLINK"}
    python = Path(sys.base_prefix)
    packages = [*licences.conda_packages(python)] or [licences.plain_python(python, platform.python_version(), files)]
    packages += map(licences.wheel, metadata.distributions())
    made_here = [Path(workpath), *OURS.values()]
    if strays := [str(path) for path in licences.strays(files, packages) if not any(map(path.is_relative_to, made_here))]:
        if ON_WINDOWS:
            raise Failed("No known package, and so no licence, for:\n" + "\n".join(strays))
        print(f"{len(strays)} libraries come from this system. Add their licences before you hand the folder on.")
    licences.gather(files, packages, Path(workpath, "licences"))


picture, icon = draw_icon()
draw_installer_panel(picture)
data = [file for package in (*OURS, *FONTS, "chardet") for file in collect_data_files(package)]
# QtAwesome is never imported: the console finds its folder and loads one font from it.
data += collect_data_files("qtawesome", True, includes=["__init__.py", "fonts/materialdesignicons6*"])
analysis = Analysis(
    [str(OURS["senate"] / "__main__.py")],
    pathex=[str(folder.parent) for folder in OURS.values() if folder.parent.name != "site-packages"],
    hiddenimports=[
        *(module for folder in OURS.values() for module in contents.modules_in(folder)),
        *FONTS,
        *collect_submodules("reportlab.graphics.barcode"),
        *collect_submodules("wakepy"),
        *CHARDET,
    ],
    # The metadata holds the fonts' entry points, and the versions that libraries ask one another for.
    datas=data + copy_metadata(PROJECT["name"], recursive=True),
    excludes=UNUSED,
)
datas, binaries = contents.needed_data(analysis.datas, LANGUAGES), analysis.binaries
if ON_WINDOWS:
    binaries = contents.needed_on_windows(binaries, lambda path: [name for name, _ in get_imports(path)])
try:
    gather_licences([*analysis.scripts, *analysis.pure, *binaries, *datas])
except Failed as failure:
    sys.exit(str(failure))
archive = PYZ(analysis.pure)
version = version_resource() if ON_WINDOWS else None
# Windows and macOS would show a terminal beside the window, so there the window gets a program of its own.
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, version=version, upx=False)
    for name, console in ([("senate", True)] + [("Senate console", False)] * (sys.platform != "linux"))
]
COLLECT(*programs, binaries, datas, name=BUNDLE.name, upx=False)
shutil.copytree(Path(workpath, "licences"), BUNDLE / "licences")
shutil.copy(ROOT / "docs/credits.md", BUNDLE / "licences")
if not ON_WINDOWS:
    shutil.copy(picture, BUNDLE)
