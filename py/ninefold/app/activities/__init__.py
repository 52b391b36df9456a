"""What the player is doing with an open game. Nothing outside this folder asks which it is."""
