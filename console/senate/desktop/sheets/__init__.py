"""Importing spreadsheets, for a new game and in the editor."""
