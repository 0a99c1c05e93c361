"""Hosting a forum game from its thread: the posts seen, the host's verdicts, and resolving a turn."""
