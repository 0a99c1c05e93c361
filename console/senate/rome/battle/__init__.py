"""A battle, a file a stage: sides, checkers, result, lots, retreat, and what follows any order."""
