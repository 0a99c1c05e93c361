"""Checks a whole position, for a file as it is read and for the editor as the organiser works."""

from importlib import import_module
from typing import Any

from senate.scenario.findings import Finding, Severity
from senate.scenario.map_checks import map_findings
from senate.scenario.rome_checks import rome_findings

__all__ = ["Finding", "Severity", "findings"]


def findings(game_name: str, state: Any) -> list[Finding]:
    """Errors first. The state may be half built: a dangling reference is a finding, never an exception."""
    found = list(map_findings(state.atlas))
    if game_name == "rome":
        found += rome_findings(state)
    else:
        found += import_module("senate.scenario.forum_format").findings(game_name, state)
    return sorted(found, key=lambda finding: finding.severity is Severity.WARNING)
