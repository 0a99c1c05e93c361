"""What each game puts in the window."""
