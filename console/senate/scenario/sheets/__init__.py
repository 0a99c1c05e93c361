"""Spreadsheets in: files become grids, grids become lists under their headers, and lists change a position."""
