"""What can happen in the Rome game. A fact carries its outcome, so applying it takes no rule."""
