"""Redraws every picture in the manual: `python -m tests.screenshots [MODULE…]`."""

import os
import pkgutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from PIL import Image

import senate_manual
from senate.language import LANGUAGES

HERE = Path(__file__).parent


def shrink(path: Path) -> None:
    with Image.open(path) as picture:
        if picture.mode != "P":
            picture.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
                path, optimize=True
            )


def main(names: list[str]) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    application = QApplication([])
    modules = names or [module.name for module in pkgutil.iter_modules([str(HERE)]) if module.name != "__main__"]
    for language in LANGUAGES:
        folder = senate_manual.FOLDER / language / "images"
        folder.mkdir(parents=True, exist_ok=True)
        for name in modules:
            with tempfile.TemporaryDirectory() as home:
                os.environ.update(SENATE_HOME=home, CUPS_SERVER=str(Path(home, "no-print-server")))
                import_module(f"tests.screenshots.{name}").draw(language, folder)
                application.processEvents()
            print(language, name)
        for path in folder.glob("*.png"):
            shrink(path)


main(sys.argv[1:])
