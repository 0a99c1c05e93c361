"""Bundled scenarios and maps."""

from pathlib import Path

SCENARIOS = Path(__file__).parent / "scenarios"
