"""What one audience may see of a game: answers, handouts and the public view."""
