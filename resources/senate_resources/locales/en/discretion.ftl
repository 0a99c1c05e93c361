log-private = A private entry
