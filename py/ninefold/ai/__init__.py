"""Search: computer players, hints, par, review and puzzles."""
