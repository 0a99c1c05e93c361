"""A game retold for its organisers, secrets included. It only reads."""
