"""The game of checkers that decides a battle: where the men start, the board on screen, and the result it gives."""
