"""What every game is built from: grids, moves, rules and the match."""
