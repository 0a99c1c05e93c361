"""The game of missiles: 2d6 a turn, continents, and radiation from the tenth turn on."""
