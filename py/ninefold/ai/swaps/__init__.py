"""Search for SokuDrez, where every move swaps two cards."""
