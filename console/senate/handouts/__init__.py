"""The documents that are handed round. Each is made from a `PublicSnapshot`, and none can reach the session."""
