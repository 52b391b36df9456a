"""Puzzles: their keys, making them, and the screens that offer them."""
