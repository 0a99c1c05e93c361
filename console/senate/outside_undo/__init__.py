"""What a game keeps outside undo: the clock, the on-screen board, what was printed, and a forum host's inbox."""
