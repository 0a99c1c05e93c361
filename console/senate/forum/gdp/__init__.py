"""The game of GDP points: factories, bases, research, eight weapons and vassals."""
