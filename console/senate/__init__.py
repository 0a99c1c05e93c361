"""A referee's console for a Roman senate LARP and three forum conquest games."""

from senate import _moved as _moved

__version__ = "0.2.0"
