"""The Senate's page."""
