"""The battles page: a card for each open battle, a file for each part of a card, and the board on screen."""
