"""Translations, style sheets, icons and page templates."""

from pathlib import Path

FOLDER = Path(__file__).parent
