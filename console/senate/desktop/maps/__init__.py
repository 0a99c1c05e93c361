"""Drawing any game's map, with pan and zoom."""
