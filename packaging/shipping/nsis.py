"""Packs the bundle into one installer."""

import os
import shutil
from pathlib import Path

from shipping.runtime import ARTWORK, from_conda
from shipping.steps import BUILD, ON_WINDOWS, PROJECT, ROOT, Failed, announce, run

INSTALLER = ROOT / "dist" / f"senate-console-{PROJECT['version']}-setup.exe"
MOST_MEGABYTES = 80
FILE_LIST = "installed-files.txt"
FILE_LIST_ENCODING = "utf-16-le"


def pack(bundle: Path) -> None:
    announce("The installer")
    compiler, licence = _find_nsis()
    (bundle / "licences" / "nsis").mkdir(exist_ok=True)
    shutil.copyfile(licence, bundle / "licences" / "nsis" / "COPYING.txt")
    (bundle / FILE_LIST).write_bytes(removal_list(bundle).encode(FILE_LIST_ENCODING))
    packed = BUILD / INSTALLER.name
    defined = {
        "VERSION": PROJECT["version"],
        "BUNDLE": bundle,
        "FILE_LIST": FILE_LIST,
        "KILOBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "ARTWORK": ARTWORK,
        "OUTPUT": packed,
    }
    script = ROOT / "packaging" / "installer.nsi"
    run(compiler, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={it}" for name, it in defined.items()), script)
    if (size := megabytes(packed)) > MOST_MEGABYTES:
        raise Failed(f"{packed} takes {size:.1f} MB, and {MOST_MEGABYTES} is the most allowed.")
    INSTALLER.parent.mkdir(exist_ok=True)
    for older in INSTALLER.parent.glob("senate-console-*-setup.exe"):
        older.unlink()
    shutil.move(packed, INSTALLER)


def removal_list(bundle: Path) -> str:
    """All that an upgrade or the uninstaller may delete. A folder ends in a backslash, and follows what it holds."""
    paths = sorted((path for path in bundle.rglob("*") if path != bundle / FILE_LIST), reverse=True)
    if games := [path for path in paths if path.suffix == ".senate"]:
        raise Failed(f"The bundle holds a game, which the uninstaller would delete: {games[0]}")
    return "".join("\\".join(path.relative_to(bundle).parts) + "\\" * path.is_dir() + "\r\n" for path in paths)


def megabytes(path: Path) -> float:
    return path.stat().st_size / 1e6


def _find_nsis() -> tuple[Path, Path]:
    """The compiler, and the licence of the code that it puts into an installer."""
    if not ON_WINDOWS:
        return Path("makensis"), Path("/usr/share/doc/nsis-common/copyright")
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    home = usual if (usual / "makensis.exe").is_file() else from_conda("nsis", "nsis>=3.8")
    for licence in home.rglob("COPYING"):
        if (compiler := licence.with_name("makensis.exe")).is_file():
            return compiler, licence
    raise Failed(f"No NSIS was found in {home}. Install NSIS 3 into {usual}, and run this again.")
