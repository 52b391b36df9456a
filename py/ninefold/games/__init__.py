"""One file per game: its options, rules and move notation."""
