"""Checks a whole position, for a file as it is read and for the editor as the organiser works."""

from typing import Any

from senate.scenario.findings import Finding, Severity
from senate.scenario.formats import format_of
from senate.scenario.map_checks import map_findings

__all__ = ["Finding", "Severity", "findings"]


def findings(game_name: str, state: Any) -> list[Finding]:
    """Errors first. The state may be half built: a dangling reference is a finding, never an exception."""
    found = (*map_findings(state.atlas), *format_of(game_name).findings(game_name, state))
    return sorted(found, key=lambda finding: finding.severity is Severity.WARNING)
