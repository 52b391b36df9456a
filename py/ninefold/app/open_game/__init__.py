"""The game on the screen: who holds each seat, making a move, its history, and saving it."""
