"""The laptop in a volunteer's hands: one job, and nothing that could harm the game or give a secret away."""
