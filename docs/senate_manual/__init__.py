"""The organisers' manual: a folder of Markdown pages for each language."""

from pathlib import Path

FOLDER = Path(__file__).parent
