"""What a forum game shows: the queue, the standings, and the text and map that the host posts."""
