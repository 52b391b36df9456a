"""What a seat's help adds to the board, so that a player need not hold it in their head."""
