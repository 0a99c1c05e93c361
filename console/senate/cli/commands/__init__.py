"""The commands. Every module here is found by its `app`, and imports heavy libraries only when run."""
