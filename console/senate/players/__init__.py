"""Computer players. They choose among the legal orders, and are shown only what the hall sees."""
