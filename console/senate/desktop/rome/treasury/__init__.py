"""The Treasury page."""
