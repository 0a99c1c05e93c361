"""What the window does when the file, or the program, fails."""

from senate.desktop.safety.bar import install

__all__ = ["install"]
