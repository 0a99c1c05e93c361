"""What the map editor does, free of any window. Each operation takes a draft or a part of one and returns the next."""
