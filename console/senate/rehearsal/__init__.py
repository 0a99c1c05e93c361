"""Whole games played in memory by the computer, and what they come to. It is given a position, never a session."""
