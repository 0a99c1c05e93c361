"""The rules of checkers on bitboards, and a computer that plays by them. Clocks and chance are handed in."""
