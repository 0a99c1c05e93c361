"""A throwaway copy of a game, in which a volunteer tries his post."""
