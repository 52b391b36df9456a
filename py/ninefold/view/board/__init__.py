"""The board as a picture: where its cells are, how they are drawn, and how they move."""
