"""Bundled scenarios and maps, and how battles end."""

from pathlib import Path

SCENARIOS = Path(__file__).parent / "scenarios"
BATTLE_OUTCOMES = Path(__file__).parent / "battle_outcomes.txt"
