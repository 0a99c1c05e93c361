"""Game → documents for `senate_printables`, and the memory of what was printed."""
