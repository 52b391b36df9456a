"""The ways in which a game is written down and read back."""
