"""The window's name for `reports.maps.placement`, which the phones share."""

from senate.reports.maps.placement import CELL, Box, Placement

__all__ = ["CELL", "Box", "Placement"]
