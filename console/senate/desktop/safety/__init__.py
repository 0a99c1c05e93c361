"""What the window does when the file, or the program, fails."""
