"""One file per game: its materials, presets, rules page and lesson."""
