"""The organisers' window."""
