"""The pages for phones."""
