"""Scenario files, spreadsheets and map geometry."""
