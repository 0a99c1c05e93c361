"""The rehearsal's window: what to play, the wait, and the report."""
