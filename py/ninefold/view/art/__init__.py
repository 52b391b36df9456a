"""Vector drawings of the pieces."""
