"""A referee's console for a Roman senate LARP and three forum conquest games."""

__version__ = "0.2.0"
