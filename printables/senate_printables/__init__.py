"""Plain documents in, PDF out. Knows no rules."""
