"""Installs the console into a clean environment outside the checkout, and tries `senate demo` and the window.

python packaging/check_install.py wheel        from a wheel built just now
python packaging/check_install.py git          from this repository's last commit, by its URL
python packaging/check_install.py lowest       built and run with the lowest versions that pyproject.toml admits
python packaging/check_install.py PROGRAM      a program that is installed or bundled already
"""

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def install(source: str, folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [str(scripts / "python"), "-I", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if source == "lowest":
        subprocess.run([*pip, "install", "uv"], check=True)
        install_lowest(scripts)
        return scripts / "senate"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", str(folder), str(ROOT)], check=True)
    requirement = str(next(folder.glob("*.whl"))) if source == "wheel" else f"git+{ROOT.as_uri()}"
    subprocess.run([*pip, "install", "--no-compile", requirement], check=True)
    return scripts / "senate"


def install_lowest(scripts: Path) -> None:
    """pip can't choose the lowest versions, and uv can. Run this on the oldest Python that the console supports."""
    uv = [str(scripts / "uv"), "pip", "install", "--python", str(scripts / "python")]
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wanted = [*settings["build-system"]["requires"], *settings["project"]["dependencies"]]
    subprocess.run([*uv, "--resolution", "lowest-direct", *wanted], check=True)
    subprocess.run([*uv, "--no-build-isolation", "--no-deps", "--no-cache", str(ROOT)], check=True)


def try_out(program: Path, folder: Path) -> None:
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    variables |= {"SENATE_HOME": str(folder / "home"), "QT_QPA_PLATFORM": "offscreen"}

    def senate(*words: str) -> None:
        print("senate", *words, flush=True)
        if subprocess.call([program, *words], cwd=folder, env=variables, stdout=subprocess.DEVNULL, timeout=600):
            log = folder / "home" / "errors.log"
            sys.exit(log.read_text("utf-8") if log.exists() else "It failed.")

    senate("demo", "проба пера", "--lang", "ru")
    if not any(path.read_bytes().startswith(b"%PDF") for path in (folder / "проба пера").glob("*.pdf")):
        sys.exit("The demo printed nothing.")
    senate("export", str(Path("проба пера", "demo.senate")), "-o", "game.xlsx")
    senate("template", "-o", "template.xlsx")
    senate("import", "template.xlsx", "-o", "imported.toml")
    senate("selftest")


def main(source: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        try_out(install(source, folder) if source in ("wheel", "git", "lowest") else Path(source).resolve(), folder)
    print(f"{source}: the demo and the window work.")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
