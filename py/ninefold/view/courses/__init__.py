"""Each game's "How to win" course: a few short lessons that follow the one on its rules."""
