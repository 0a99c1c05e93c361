"""From a few typed words to a question."""
