"""Search for the games that the last placement wins. docs/computer-players.md has the theory."""
