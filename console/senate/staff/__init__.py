"""The desk's side that only staff use: the full books, the till and the cash box."""
